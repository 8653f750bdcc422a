// The calls that ask something of the app rather than of the story.
import { errorMessage, shorten } from '$lib/base/text';
import type { Handlers } from '$lib/sandbox/calls';
import { SANDBOX_LIMITS } from '$lib/sandbox/limits';
import { toast, type Toast } from '$lib/ui/toasts.svelte';
import { narratorFor } from '$lib/library/connections/narrator';
import { canRereadNewest, pressingOf } from '../actions/press.svelte';
import type { Play } from '../play/play.svelte';
import { answerAsset } from './asset-call';
import { complete } from './complete';
import type { ModelGate } from './model-gate';
import { worldStorage } from './settings';
import { mustBeWritable } from './writes';

type AppCall =
  | 'complete'
  | 'store'
  | 'fetchAsset'
  | 'showToast'
  | 'copyToClipboard'
  | 'toggleImmersive'
  | 'openPanel';

export const LONGEST_TOAST = 300;

const TOAST_STYLES = new Map<string | undefined, Toast['style']>([
  ['success', 'achievement'],
  ['warning', 'warning'],
  ['error', 'danger'],
]);

export function appCalls(
  play: Play,
  gate: ModelGate,
  signal: AbortSignal,
): Pick<Handlers, AppCall> {
  const { session } = play;
  const storage = worldStorage(play.story.worldId);
  return {
    async complete(request, stream) {
      mustBeWritable(play);
      await gate.admitCall();
      try {
        const narrator = await narratorFor(session.snapshot.story);
        if (!narrator) throw new Error('No model is connected. Connect one in Settings.');
        // This may be the first that the story's text is sent anywhere.
        if (!session.snapshot.story.model) await session.change({ model: narrator.choice });
        return await complete(session, narrator.model, request, { stream, signal });
      } catch (cause) {
        // The player is told why. The frame is not, as a provider's words can hold part of a key.
        if (!signal.aborted)
          toast(`The world’s model call failed. ${errorMessage(cause)}`, { style: 'danger' });
        throw new Error('The model call failed.', { cause });
      }
    },
    store: ({ items }) =>
      storage.update((old) => {
        const kept = [...new Map([...old, ...items])].filter(
          (item): item is [string, string] => item[1] !== null,
        );
        if (kept.flat().join('').length > SANDBOX_LIMITS.storageSize)
          throw new Error('A world’s storage is limited to 1 MB.');
        return kept;
      }),
    fetchAsset: ({ file }) => answerAsset(session.snapshot.world, play.story.worldId, file),
    showToast: ({ text, type }) =>
      toast(shorten(text, LONGEST_TOAST), { style: TOAST_STYLES.get(type) }),
    async copyToClipboard({ text }) {
      gate.mustFollowPress('copy');
      await navigator.clipboard.writeText(text);
      toast(`Copied “${shorten(text, 60)}”.`);
    },
    async toggleImmersive() {
      if (document.fullscreenElement) return document.exitFullscreen();
      gate.mustFollowPress('fill the screen');
      // The whole page, so that the app's own bar stays in reach.
      await document.documentElement.requestFullscreen();
    },
    openPanel({ panel }) {
      gate.mustFollowPress('open a dialog');
      if (panel === 'model') play.connecting ??= {};
      else if (panel === 'story') play.show('story');
      else pressingOf(play).isRereading = play.isIdle && canRereadNewest(play);
    },
  };
}
