import { preciseValues } from '../state/declared';
import { runTurnEnd, valuesBeforeReply } from '../actions/forecast';
import { endingWords, untoldTraces } from '../actions/told';
import { runChain } from '../behaviors/chain';
import { forgetSpentTexts } from '../cast/keep-text';
import { changeWords, isNews, targetOf } from '../prompt/changes';
import { applyReply } from './apply-reply';
import { falsehoodsOf } from './falsehoods';
import { type Json } from '$lib/base/json';
import { timersAfter } from '../lore/eligibility';
import { entryIndex } from '../lore/entry-index';
import { switchGroupsByKeys } from '../lore/groups';
import { applyCue } from '../stage/cues';
import type { Prompt } from '../prompt/build';
import { parseReply } from '../reply/parse-reply';
import { withoutRepeats } from '../reply/repeats';
import type { LiveVariable } from '../state/access';
import { runFormulas } from '../step/formulas';
import type { GameState } from '../state/game-state';
import { write } from '../step/gate';
import { Step, type Scene } from '../step/step';
import { isTurn, type ReplyInput } from '../story/node';
import { followMusic } from '../stage/soundtrack';
import type { Outcome } from './outcome';
import { wasSent } from '../story/trace';

/** What Precise tracking is asked about a turn. */
export interface TrackingQuestion {
  said: string;
  prose: string;
  variables: (LiveVariable & { value: Json })[];
  /** What actions have already done to those values. The prose may tell of it. */
  counted: string[];
}

/** A reply, with what was learnt of it. */
export type Telling = Pick<ReplyInput, 'raw' | 'tracking' | 'repeats'>;

/** The player's words are heard. Their attempts are then resolved on the result. */
export function beginTurn(scene: Scene, before: GameState): Step {
  const step = new Step(scene, before);
  step.unseen = new Set();
  if (!scene.follows) step.state.turn++;
  runFormulas(step);
  if (scene.said) {
    switchGroupsByKeys(step, scene.said);
    runChain(step, [{ kind: 'playerSays', text: scene.said }]);
  }
  return step;
}

/** Undefined if no precise variable is in play. */
export function trackingQuestion(turn: Step, prose: string): TrackingQuestion | undefined {
  const variables = preciseValues(turn.world, turn.state);
  if (!variables.length) return undefined;
  const counted = untoldTraces(turn)
    .flatMap(({ rulings = [], writes }) =>
      rulings.flatMap((ruling) => writes.slice(...ruling.writes)),
    )
    .filter((write) => isNews(turn, write) && variables.some(({ id }) => id === targetOf(write)))
    .map((write) => changeWords(turn, write));
  return { said: turn.scene.said ?? '', prose, variables, counted };
}

/** The prompt has used up one-off context, a turn of each timed instruction, and lore timers. */
function spendPrompt(step: Step, { record, coming, notices, faults }: Prompt): void {
  const { state, trace, world } = step;
  trace.prompt = record;
  if (coming.length) trace.coming = coming;
  if (trace.writes.length) trace.told = trace.writes.length;
  trace.notices.push(...notices);
  for (const fault of faults) step.fault(fault);
  for (const directive of record.writes ?? []) write(step, { ...directive, source: 'macro' });
  if (step.scene.follows) return;
  state.context = [];
  state.instructions = Object.fromEntries(
    Object.entries(state.instructions)
      .filter(([, { turns }]) => turns !== 1)
      .map(([id, instruction]) => [
        id,
        instruction.turns ? { ...instruction, turns: instruction.turns - 1 } : instruction,
      ]),
  );
  forgetSpentTexts(step);
  const { byId } = entryIndex(world.entries);
  state.loreTimers = timersAfter(
    state,
    record.entries.filter(wasSent).flatMap(({ id }) => byId.get(id) ?? []),
  );
}

/** Where a turn's caps are measured from. Those who answer in one turn share them. */
function capsFrom({ scene: { path, follows }, state }: Step): GameState {
  if (!follows) return state;
  const variables = { ...state.variables };
  const writes = path.slice(path.findLastIndex(isTurn)).flatMap(({ trace }) => trace.writes);
  for (const { source, variable, path: inner, from, to, moved } of writes) {
    const now = variables[variable];
    const isModels = moved && !inner.length && (source === 'directive' || source === 'tracking');
    if (isModels && typeof now === 'number')
      variables[variable] = now - (Number(to) - Number(from));
  }
  return { ...state, variables };
}

/** The turn as it would stand after a reply's directives alone: what a continuation is shown. */
export function afterDirectives(turn: Step, { raw, repeats }: Telling): Step {
  const step = turn.fork();
  step.unseen = turn.unseen;
  const directives = withoutRepeats(parseReply(step.world, raw).directives, repeats);
  applyReply(step, directives, { shown: capsFrom(turn), tracked: false });
  runFormulas(step);
  return step;
}

/** The reply applies: directives, then Precise tracking, then behaviors. `turn` is left as it was. */
export function finishTurn(
  turn: Step,
  prompt: Prompt,
  { raw, tracking, repeats }: Telling,
): Outcome {
  const step = turn.fork();
  const { world } = step;
  const { text, thinking, directives, cues } = parseReply(world, raw);
  const answer = tracking && 'values' in tracking ? tracking : undefined;
  const bounds = { shown: capsFrom(turn), tracked: Boolean(answer) };
  const before = valuesBeforeReply(step);
  step.unseen = new Set();
  spendPrompt(step, prompt);

  const judged = applyReply(step, withoutRepeats(directives, repeats), bounds, answer);
  if (tracking && 'failed' in tracking) {
    const text = `Precise tracking failed, so this turn is not tracked yet. ${tracking.failed}`;
    step.trace.notices.push({ text, style: 'warning' });
  }
  for (const cue of cues) applyCue(step, cue, 'directive');

  runTurnEnd(step, text, before);
  Object.assign(step.trace, falsehoodsOf(turn, step, judged, prompt.forecast));
  followMusic(step, text);
  step.advanceDice();
  const { ending } = step.trace;
  const isUntold = ending && !turn.trace.ending && ending.name !== prompt.forecast.ending?.name;
  const untold = isUntold && { untold: endingWords(step, ending) };
  return { state: step.state, trace: step.trace, text, thinking, ...untold };
}
