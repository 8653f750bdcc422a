// Moves with no reply: actions, ticks and direct writes.
import type { Directive } from '$lib/engine/state/operation';
import type { Json, JsonTable } from '$lib/base/json';
import type { CodeResult } from '$lib/engine/behaviors/code';
import { settingOf } from '$lib/engine/reply/directive';
import { isReply, type ActionInput, type CorrectionInput } from '$lib/engine/story/node';
import { emptyTrace } from '$lib/engine/story/trace';
import type { Effect } from '$lib/engine/world/types';
import { directivesFromCode } from '../core/code';
import type { OpenStory } from '../core/open-story';
import type { Press } from '../core/press';
import { acceptUnfinished } from './send';
import { stageInput, type StepResult } from './step';

async function apply(
  open: OpenStory,
  input: ActionInput | CorrectionInput,
  { press, now }: { press?: Press; now?: number } = {},
): Promise<StepResult> {
  const { head } = open;
  // An action is a move of its own, unless its press has begun one.
  const isJoined = input.kind === 'action' ? press?.isOpenAt(head) : press?.joinsWrite;
  const result = await stageInput(open, isJoined ? { ...input, joined: true } : input, now);
  if (result.node) {
    press?.made(result.node, head);
    await open.commit();
  } else open.pass(result.trace);
  return result;
}

export async function runAction(
  open: OpenStory,
  action: string,
  params?: JsonTable,
  press?: Press,
): Promise<StepResult> {
  await acceptUnfinished(open);
  return apply(open, { kind: 'action', action, ...(params && { params }) }, { press });
}

/** A tick rolls its dice from its time, so a script gives one, to roll the same each time. */
export async function tick(open: OpenStory, seconds: number, now?: number): Promise<StepResult> {
  // The world's time stands still until the player has dealt with a reply that was cut.
  if (open.path.findLast(isReply)?.unfinished) return { trace: emptyTrace() };
  return apply(open, { kind: 'action', action: { clock: seconds } }, { now });
}

/** The player's own correction. Behaviors hear of it, as of any other change. */
export function correctValues(
  open: OpenStory,
  values: Record<string, Json> | Directive[],
): Promise<StepResult> {
  return apply(open, {
    kind: 'correction',
    source: 'player',
    writes: Array.isArray(values) ? values : settingOf(open.world, values),
  });
}

/** What a world's own screen writes and switches. No behavior hears of it. */
export function writeFromCode(
  open: OpenStory,
  { writes = [], effects = [] }: { writes?: CodeResult['writes']; effects?: Effect[] },
  press?: Press,
): Promise<StepResult> {
  const input: CorrectionInput = {
    kind: 'correction',
    source: 'code',
    writes: directivesFromCode(open.world, writes),
    ...(effects.length > 0 && { effects }),
    quiet: true,
  };
  return apply(open, input, { press });
}
