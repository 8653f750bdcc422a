// Behaviors' code, run inside the move that fired it.
import type { JsonTable } from '$lib/base/json';
import { shorten } from '$lib/base/text';
import { hash } from '$lib/engine/expression/dice';
import type { Outcome } from '$lib/engine/moves/outcome';
import { directiveFor } from '$lib/engine/reply/directive';
import { followMusic } from '$lib/engine/stage/soundtrack';
import { runFormulas } from '$lib/engine/step/formulas';
import { write } from '$lib/engine/step/gate';
import type { Directive } from '$lib/engine/state/operation';
import { declaredValues, idsByName } from '$lib/engine/state/scope';
import { Step, type Scene } from '$lib/engine/step/step';
import type { CodeResult, CodeRunner } from '$lib/engine/behaviors/code';
import type { World } from '$lib/engine/world/types';
import type { OpenStory } from './open-story';

const LONGEST_NOTICE = 300;

export function directivesFromCode(world: World, writes: CodeResult['writes']): Directive[] {
  return writes.map(({ target, op, value }) =>
    directiveFor(world, target, { op, value, text: `${target}: ${op} ${JSON.stringify(value)}` }),
  );
}

async function runOne(
  run: CodeRunner,
  step: Step,
  { id, event }: { id: string; event: JsonTable },
  seed: number,
): Promise<CodeResult> {
  const { world, state, trace, scene } = step;
  const { code = '', name = id } = world.behaviors.find((behavior) => behavior.id === id) ?? {};
  const [variables, names] = [declaredValues(world, state), idsByName(world)];
  const result = await run({ code, variables, names, event, seed, now: scene.now });
  const { writes, toasts, said, error } = result;
  for (const directive of directivesFromCode(world, writes))
    write(step, { ...directive, source: 'code', by: id });
  runFormulas(step);
  for (const text of toasts)
    trace.notices.push({ text: shorten(text, LONGEST_NOTICE), style: 'info' });
  if (said) trace.says = [...(trace.says ?? []), said];
  if (error) {
    const text = `The code of the behavior “${name}” failed. ${shorten(error, LONGEST_NOTICE)}`;
    trace.notices.push({ text, style: 'warning' });
    step.fault(text);
  }
  return result;
}

interface CodeRun {
  /** How many of the step's firings have had their code run already. */
  from?: number;
  /** Sets apart the dice of steps that start from the same state. */
  salt?: number;
}

/** Runs the code of the behaviors that a step has fired, in order. Returns whether any rolled dice. */
export async function runFiredCode(
  { runCode }: OpenStory,
  step: Step,
  { from = 0, salt }: CodeRun = {},
): Promise<boolean> {
  let hasRolled = false;
  for (const [i, { id, event }] of step.trace.fired.entries()) {
    if (!runCode || !event || i < from) continue;
    const seed = hash(`${step.state.dice}:${id}:${i}:${salt}`);
    const result = await runOne(runCode, step, { id, event }, seed);
    hasRolled ||= result.hasRolled === true;
  }
  return hasRolled;
}

/** An outcome, after the code of the behaviors that it fired. */
export async function afterCode(
  open: OpenStory,
  scene: Scene,
  outcome: Outcome,
  run: CodeRun = {},
): Promise<Outcome> {
  if (!open.runCode || !outcome.trace.fired.slice(run.from).some(({ event }) => event))
    return outcome;
  const step = new Step(scene, outcome.state, outcome.trace);
  const hasRolled = await runFiredCode(open, step, run);
  // The next press must roll afresh. A salted step does so without moving the dice.
  if (hasRolled && run.salt === undefined) step.advanceDice();
  if (step.trace.writes.length > outcome.trace.writes.length) followMusic(step, outcome.text);
  return { ...outcome, state: step.state, trace: step.trace };
}
