// What a player could try now, with each choice of parameters.
import type { Json, JsonTable } from '$lib/base/json';
import { choicesOf, paramType } from '$lib/engine/actions/choices';
import { findAction } from '$lib/engine/actions/find';
import { readParams } from '$lib/engine/actions/params';
import { barrier } from '$lib/engine/actions/trial';
import type { Dice } from '$lib/engine/expression/dice';
import type { Step } from '$lib/engine/step/step';
import type { Choice, Param } from '$lib/engine/world/types';

/** Of more ways to fill in an action, this many are drawn. */
const MOST_WAYS = 24;
const USUAL_SPAN = 10;

function valuesFor(step: Step, param: Param, earlier: JsonTable, dice: Dice): Json[] {
  const choices = choicesOf(step, param, earlier);
  if (choices) return choices.map(({ value }) => value);
  const { start, min = Math.min(1, param.max ?? 1), max = min + USUAL_SPAN } = param;
  const some = {
    number: [min, max, dice.integer(min, max)],
    boolean: [true, false],
    string: ['something'],
  };
  return [...new Set<Json>([start ?? [], some[paramType(param)]].flat())];
}

/** The press once for each way of giving its action the parameters that it lacks. */
export function waysOf(step: Step, press: Choice, dice: Dice): Choice[] {
  const declared = Object.entries(findAction(step.world, press.action ?? '')?.params ?? {});
  let ways = [press.params ?? {}];
  for (const [id, param] of declared.filter(([key]) => press.params?.[key] === undefined)) {
    ways = ways.flatMap((way) =>
      valuesFor(step, param, way, dice).map((value) => ({ ...way, [id]: value })),
    );
    if (ways.length > MOST_WAYS)
      ways = Array.from({ length: MOST_WAYS }, () => ways[dice.integer(0, ways.length - 1)] ?? {});
  }
  return declared.length ? ways.map((params) => ({ ...press, params })) : [press];
}

/** The actions that the referee could read in the player's words. */
export function deedsOpen(step: Step): Choice[] {
  return (step.world.actions ?? []).flatMap(({ id, name = id, means, if: condition }) =>
    means && step.holds(condition) ? { name, action: id } : [],
  );
}

export function isBarred(step: Step, { action: id = '', params }: Choice): boolean {
  const action = findAction(step.world, id);
  return (
    action !== undefined && barrier(step, action, readParams(step, action, params)) !== undefined
  );
}
