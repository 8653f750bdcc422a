import type { Choice } from '$lib/engine/world/types';
import type { Play } from '../play/play.svelte';

/** An action with words is one move. The action comes first, so that the model hears of what it changed. */
export async function press(play: Play, { action, params, say }: Choice): Promise<void> {
  if (say) play.isSheetOpen = false;
  if (say) await play.say(say, action ? { action: { action, params } } : {});
  else if (action) await play.act(action, params);
}
