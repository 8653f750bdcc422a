import type { Choice } from '$lib/engine/stage/widgets';
import type { Play } from '../play/play.svelte';

/** The action comes first, so that the model hears of what it changed. */
export async function press(play: Play, { action, params, say }: Choice): Promise<void> {
  if (say) play.isSheetOpen = false;
  if (action) await play.act(action, params);
  if (say) await play.say(say);
}
