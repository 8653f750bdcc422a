import { loadStory } from '$lib/library/stories/stories';
import { loadDraft, watchSaves } from '$lib/library/stories/watch-story';
import type { Play } from '$lib/components/play/play.svelte';

/** One tab writes a story. Any other follows it, and takes over when asked or when the first closes. */
export function shareAmongTabs(play: Play): { takeOver: () => void } {
  const { session } = play;
  const lockName = `story:${session.snapshot.story.id}`;
  let claim = new AbortController();

  async function catchUp(): Promise<void> {
    const loaded = await loadStory(session.snapshot.story.id);
    const draft = await loadDraft(play.story.id);
    if (loaded) await session.follow({ ...loaded, draft });
  }

  function request(how: 'try' | 'wait' | 'steal'): void {
    claim.abort();
    const { signal } = (claim = new AbortController());
    const options = { try: { ifAvailable: true }, wait: { signal }, steal: { steal: true } }[how];
    // There are no locks on a plain-HTTP address. Tabs there still follow each other's saves.
    navigator.locks
      ?.request(lockName, options, async (lock) => {
        if (!lock) throw new Error('Another tab has the story.');
        if (how !== 'try') await catchUp();
        session.setFollowing(false);
        if (!signal.aborted)
          await new Promise((resolve) => signal.addEventListener('abort', resolve));
      })
      .catch(() => {
        if (signal.aborted) return;
        session.setFollowing(true);
        request('wait');
      });
  }

  $effect(() => {
    request('try');
    const stop = watchSaves(session.snapshot.story.id, Number.MAX_SAFE_INTEGER, ({ story }) => {
      if (play.readOnly || story.updatedAt > session.snapshot.story.updatedAt) void catchUp();
    });
    return () => {
      claim.abort();
      stop();
    };
  });
  return { takeOver: () => request('steal') };
}

/** Asks the browser to keep our storage, once there is play worth keeping. */
export function askToPersist({ session }: Play): void {
  const FROM_TURN = 3;
  $effect(() => {
    const stop = session.on((event) => {
      if (event.type !== 'node' || session.snapshot.state.turn < FROM_TURN) return;
      stop();
      void navigator.storage?.persist();
    });
    return stop;
  });
}
