import { clockIntervals } from '$lib/engine/behaviors/actions';
import { updates } from '$lib/components/app/updates.svelte';
import type { Play } from '$lib/components/play/play.svelte';

/** Ticks the world's clocks while the story is on screen and at rest. */
export function runClocks(play: Play): void {
  $effect(() => {
    const timers = clockIntervals(play.world).map((seconds) =>
      setInterval(() => {
        if (play.isIdle && !document.hidden && !play.state.ending) void play.session.tick(seconds);
      }, seconds * 1000),
    );
    return () => timers.forEach(clearInterval);
  });
}

export function holdUpdates(play: Play): void {
  $effect(() => {
    if (play.busy) return updates.hold();
  });
}
