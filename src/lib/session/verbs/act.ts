import { equal, type Json, type JsonTable } from '$lib/base/json';
import { settingOf } from '$lib/engine/reply/directive';
import { act, correct } from '$lib/engine/moves/act';
import type { ActionInput, CorrectionInput, StoryNode } from '$lib/engine/story/node';
import type { Trace } from '$lib/engine/story/trace';
import type { StoryRunner } from '../core/open-story';

export interface ActResult {
  /** Absent if nothing changed. */
  node?: StoryNode;
  trace: Trace;
}

/** For callers that already have their place in the runner's order. */
export async function applyNow(
  runner: StoryRunner,
  input: ActionInput | CorrectionInput,
  now = runner.now(),
): Promise<ActResult> {
  const parent = runner.story.head;
  const scene = runner.sceneAfter(parent, { now });
  const outcome =
    input.kind === 'action' ? act(scene, runner.state, input) : correct(scene, runner.state, input);
  const { trace, state } = outcome;
  if (trace.pictures || !equal(state, runner.state)) {
    return { node: await runner.commit(runner.nodeFrom(parent, input, outcome)), trace };
  }
  for (const notice of trace.notices) runner.emit({ type: 'notice', notice });
  runner.emit({ type: 'passing', trace });
  return { trace };
}

export function runAction(
  runner: StoryRunner,
  action: string,
  params?: JsonTable,
): Promise<ActResult> {
  return runner.inOrder(() =>
    applyNow(runner, { kind: 'action', action, ...(params && { params }) }),
  );
}

/** A tick rolls its dice from its time, so a script gives one, to roll the same each time. */
export function tickClock(runner: StoryRunner, seconds: number, now?: number): Promise<ActResult> {
  return runner.inOrder(() =>
    applyNow(runner, { kind: 'action', action: { clock: seconds } }, now),
  );
}

export function applyCorrection(
  runner: StoryRunner,
  input: Omit<CorrectionInput, 'kind'>,
): Promise<ActResult> {
  return runner.inOrder(() => applyNow(runner, { kind: 'correction', ...input }));
}

/** The player's own correction. Behaviors hear of it, as of any other change. */
export function correctValues(
  runner: StoryRunner,
  values: Record<string, Json>,
): Promise<ActResult> {
  return applyCorrection(runner, { source: 'player', writes: settingOf(runner.world, values) });
}
