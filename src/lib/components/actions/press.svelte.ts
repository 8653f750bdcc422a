import { memo } from '$lib/base/memo';
import { offerOf } from '$lib/engine/actions/offer';
import { isReply, isTurn, type StoryNode } from '$lib/engine/story/node';
import type { Attempt } from '$lib/engine/story/ruling';
import { toast } from '$lib/ui/toasts.svelte';
import type { Play } from '../play/play.svelte';

export type Pressed = Partial<Attempt> & { say?: string };

class Pressing {
  /** A press that waits for its action's parameters. */
  waiting = $state.raw<Pressed & { action: string }>();
  /** The player is choosing how their newest move is read. */
  isRereading = $state(false);
}

export const pressingOf: (play: Play) => Pressing = memo(() => new Pressing());

/** Whether these are the newest words, in a world whose referee reads them. */
export function canReread({ path, world }: Play, node: StoryNode): boolean {
  const hasWords = isReply(node) && Boolean(node.input.said) && !node.input.joined;
  return (
    hasWords && node === path.findLast(isTurn) && Boolean(world.actions?.some(({ means }) => means))
  );
}

export function canRereadNewest(play: Play): boolean {
  const reply = play.path.findLast(isTurn);
  return reply !== undefined && canReread(play, reply);
}

/** An action with words is one move. The action comes first, so that the model hears of what it changed. */
export async function pressNow(play: Play, { action, params, say }: Pressed): Promise<void> {
  if (say) play.isSheetOpen = false;
  if (say) await play.say(say, action ? { action: { action, params } } : {});
  else if (action) await play.act(action, params);
}

/** First asks for the parameters that the action lacks. A refusal is told, and makes no move. */
export async function press(play: Play, choice: Pressed): Promise<void> {
  const { action, params } = choice;
  const offer = action ? offerOf(play.world, play.state, { action, params }) : undefined;
  if (offer?.refusal) toast(offer.refusal, { style: 'warning', topic: 'refusal' });
  else if (action && offer?.asks.length) pressingOf(play).waiting = { ...choice, action };
  else await pressNow(play, choice);
}
