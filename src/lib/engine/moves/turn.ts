import { preciseValues } from '../state/declared';
import { endBatch, runChain, valuesOf } from '../behaviors/chain';
import { own, type Json } from '$lib/base/json';
import { timersAfter } from '../lore/eligibility';
import { entryIndex } from '../lore/entry-index';
import { switchGroupsByKeys } from '../lore/groups';
import { applyCue } from '../stage/cues';
import type { Prompt } from '../prompt/build';
import { settingOf } from '../reply/directive';
import { parseReply } from '../reply/parse-reply';
import { withoutRepeats } from '../reply/repeats';
import type { LiveVariable } from '../state/access';
import { runFormulas } from '../step/formulas';
import type { GameState } from '../state/game-state';
import { write } from '../step/gate';
import { Step, type Scene } from '../step/step';
import type { ReplyInput } from '../story/node';
import { followMusic } from '../stage/soundtrack';
import type { Outcome } from './outcome';
import { wasSent } from '../story/trace';

/** What Precise tracking is asked about a turn. */
export interface TrackingQuestion {
  said: string;
  prose: string;
  variables: (LiveVariable & { value: Json })[];
}

/** A reply, with what was learnt of it. */
export type Telling = Pick<ReplyInput, 'raw' | 'tracking' | 'repeats'>;

/** Step 1: the player's words are heard. The result is what the prompt shows. */
export function beginTurn(scene: Scene, before: GameState): Step {
  const step = new Step(scene, before);
  step.state.turn++;
  runFormulas(step);
  if (scene.said) {
    switchGroupsByKeys(step, scene.said);
    runChain(step, [{ kind: 'playerSays', text: scene.said }]);
  }
  return step;
}

/** Undefined if no precise variable is in play. */
export function trackingQuestion(
  { world, state, scene }: Step,
  prose: string,
): TrackingQuestion | undefined {
  const variables = preciseValues(world, state);
  return variables.length ? { said: scene.said ?? '', prose, variables } : undefined;
}

/** The prompt has used up one-off context, a turn of each timed instruction, and lore timers. */
function spendPrompt(step: Step, { record, notices, faults }: Prompt): void {
  const { state, trace, world } = step;
  trace.prompt = record;
  trace.notices.push(...notices);
  for (const fault of faults) step.fault(fault);
  for (const directive of record.writes ?? []) write(step, { ...directive, source: 'macro' });
  state.context = [];
  state.instructions = Object.fromEntries(
    Object.entries(state.instructions)
      .filter(([, { turns }]) => turns !== 1)
      .map(([id, instruction]) => [
        id,
        instruction.turns ? { ...instruction, turns: instruction.turns - 1 } : instruction,
      ]),
  );
  const { byId } = entryIndex(world.entries);
  state.loreTimers = timersAfter(
    state,
    record.entries.filter(wasSent).flatMap(({ id }) => byId.get(id) ?? []),
  );
}

/** The turn as it would stand after a reply's directives alone: what a continuation is shown. */
export function afterDirectives(turn: Step, { raw, repeats }: Telling): Step {
  const step = turn.fork();
  for (const directive of withoutRepeats(parseReply(step.world, raw).directives, repeats)) {
    write(step, { ...directive, source: 'directive' }, { shown: turn.state, tracked: false });
  }
  runFormulas(step);
  return step;
}

/** Steps 3 and 4: directives, then Precise tracking, then behaviors. `turn` is left as it was. */
export function finishTurn(
  turn: Step,
  prompt: Prompt,
  { raw, tracking, repeats }: Telling,
): Outcome {
  const step = turn.fork();
  const { world } = step;
  const { text, thinking, directives, cues } = parseReply(world, raw);
  const answer = tracking && 'values' in tracking ? tracking : undefined;
  const bounds = { shown: turn.state, tracked: Boolean(answer) };
  // The turn's own number is part of this batch, so that `becomes: turn >= 5` can fire.
  const before = { ...valuesOf(step.state), turn: step.state.turn - 1 };
  spendPrompt(step, prompt);

  for (const directive of withoutRepeats(directives, repeats))
    write(step, { ...directive, source: 'directive' }, bounds);
  for (const directive of settingOf(world, answer?.values ?? {})) {
    const why = own(answer?.reasons ?? {}, [directive.variable, ...directive.path].join('.'));
    write(step, { ...directive, source: 'tracking', ...(why && { why }) }, bounds);
  }
  if (tracking && 'failed' in tracking) {
    const text = `Precise tracking failed, so this turn is not tracked yet. ${tracking.failed}`;
    step.trace.notices.push({ text, style: 'warning' });
  }
  for (const cue of cues) applyCue(step, cue, 'directive');

  runChain(step, [{ kind: 'replySays', text }, { kind: 'turn' }, endBatch(step, before)]);
  followMusic(step, text);
  step.advanceDice();
  return { state: step.state, trace: step.trace, text, thinking };
}
