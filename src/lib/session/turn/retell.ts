import { errorMessage } from '$lib/base/text';
import { retellingOf } from '$lib/engine/prompt/follow-ups';
import type { Step } from '$lib/engine/step/step';
import { isReply, type StoryNode } from '$lib/engine/story/node';
import type { PendingTurn } from './pending-turn';
import { keepPrompt } from './prompt';
import { tell, type Told } from './tell';

const TURNS_WATCHED = 10;
const MOST_RETOLD = 4;

const PAUSED =
  'Retelling is paused: it ran in four of the last ten turns, and each one costs a call. This model may not suit this world. You can still press Retell.';

function isPaused(path: readonly StoryNode[]): boolean {
  const lately = path.filter(isReply).slice(-TURNS_WATCHED);
  return lately.filter(({ input }) => input.retold).length >= MOST_RETOLD;
}

/** Asks once more after a false telling. The first stays as an alternative, and stands if the second fails. */
export async function retellIfFalse(pending: PendingTurn, turn: Step, first: Told): Promise<Told> {
  const { open, request, scene, signal } = pending;
  const { facts } = first.outcome.trace;
  const model = request.narrator?.reteller;
  const isFresh = !request.earlier && !request.written && !request.followUp;
  if (!facts || !model || !isFresh || signal.aborted || open.story.retelling === false)
    return first;
  if (isPaused(scene.path)) {
    open.notify(PAUSED, 'warning');
    return first;
  }
  const { usage, ...node } = pending.finished(first.telling, first.outcome);
  keepPrompt(open, node.id, first.prompt);
  open.checkpoint(node);
  const goBack = pending.tellAgain(model, retellingOf(first.outcome.text, facts));
  try {
    return await tell(pending, turn);
  } catch (error) {
    if (!pending.signal.aborted)
      open.notify(`The reply could not be retold, so it stands. ${errorMessage(error)}`, 'warning');
    goBack();
    return first;
  }
}
