// The buttons on a row.
import type { Json } from '$lib/base/json';
import { evaluate } from '../expression/evaluate';
import { looseName, rowLocals, rowsOf } from '../expression/rows';
import { expandForPlayer } from '../macros/expand';
import { scopeOf } from '../state/scope';
import { findTarget, variableName } from '../state/targets';
import { holdsFor, rowsTarget } from '../state/view';
import { Step } from '../step/step';
import type { Action, Choice, World } from '../world/types';
import type { Part, Sight } from './parts';

const firstParam = (action: Action | undefined): [string, { from?: string }] | undefined =>
  Object.entries(action?.params ?? {})[0];

/** The actions whose first parameter is one of these rows. */
export function actionsOnRows(
  world: World,
  { variable, path }: Pick<Part, 'variable' | 'path'>,
): Action[] {
  return (world.actions ?? []).filter((action) => {
    const from = firstParam(action)?.[1].from;
    const target = from === undefined ? undefined : rowsTarget(world, from);
    return target?.id === variable && target.path.join('.') === path.join('.');
  });
}

/** The action whose first parameter is one of a place's `exits`, as in `rooms[room].exits`. */
export function actionOnExits(world: World, variable: string): Action | undefined {
  return world.actions?.find((action) => {
    const from = firstParam(action)?.[1].from ?? '';
    const root = /\bexits\b/.test(from) && /[\p{L}\p{N}_]+(?=\s*[[.])/u.exec(from)?.[0];
    return root && findTarget(world, root)?.id === variable;
  });
}

export const choiceFor = ({ id, name }: Action): Choice => ({
  name: name ?? variableName(id),
  action: id,
});

/** A parameter's choices, by the row that each stands for. In `{ north: crypt }`, "north" stands for the crypt. */
function choicesByRow(from: Json | undefined): Map<string, string> {
  const rows = rowsOf(from);
  return new Map([
    ...rows.flatMap(({ id, value }) =>
      typeof value === 'string' ? [[looseName(value), id] as const] : [],
    ),
    ...rows.map(({ id }) => [looseName(id), id] as const),
  ]);
}

/**
 * Gives each row its buttons. An action gets the row as its first parameter, or as `usualParam`,
 * and is left off a row that is not among that parameter's choices.
 */
export function rowChoices(
  { world, state }: Sight,
  buttons: Choice[],
  usualParam = 'item',
): (row: Part) => Choice[] {
  const step = new Step({ world, path: [], now: 0 }, state);
  const prepared = buttons.map((button) => {
    const [key = usualParam, param] =
      firstParam(world.actions?.find(({ id }) => id === button.action)) ?? [];
    const isGiven = Object.hasOwn(button.params ?? {}, key);
    const from =
      param?.from === undefined || isGiven
        ? undefined
        : evaluate(param.from, scopeOf(world, state));
    return { button, key, allowed: from && choicesByRow(from.value) };
  });
  return (row) => {
    const fill = <Value extends Json | undefined>(value: Value): Value | string =>
      typeof value === 'string' ? expandForPlayer(value, step, 'widget', rowLocals(row)) : value;
    return prepared
      .filter(
        ({ button, allowed }) =>
          (allowed?.has(looseName(row.id)) ?? true) && holdsFor(button.if, world, state, row),
      )
      .map(({ button: { name, action, say, params = {} }, key, allowed }) => ({
        name: fill(name),
        action,
        say: fill(say),
        params: {
          [key]: allowed?.get(looseName(row.id)) ?? row.id,
          ...Object.fromEntries(Object.entries(params).map(([id, value]) => [id, fill(value)])),
        },
      }));
  };
}
