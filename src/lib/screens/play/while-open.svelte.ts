import { clockIntervals } from '$lib/engine/behaviors/actions';
import { db } from '$lib/storage/database';
import { tickClock } from '$lib/session/verbs/act';
import { updates } from '$lib/components/app/updates.svelte';
import type { Play } from '$lib/components/play/play.svelte';

/** Ticks the world's clocks while the story is on screen and at rest. */
export function runClocks(play: Play): void {
  $effect(() => {
    const timers = clockIntervals(play.world).map((seconds) =>
      setInterval(() => {
        if (play.isIdle && !document.hidden && !play.state.ending)
          void tickClock(play.runner, seconds);
      }, seconds * 1000),
    );
    return () => timers.forEach(clearInterval);
  });
}

export function saveDrafts(play: Play): void {
  const storyId = play.runner.story.id;
  $effect(() => {
    // A full disk is reported when the turn is saved. The words are still on screen.
    if (!play.readOnly)
      db.drafts.put({ storyId, text: play.draft, sent: play.sent }).catch(() => undefined);
  });
}

export function holdUpdates(play: Play): void {
  $effect(() => {
    if (play.busy) return updates.hold();
  });
}
