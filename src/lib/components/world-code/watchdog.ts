import { on } from 'svelte/events';
import { SANDBOX_LIMITS } from '$lib/sandbox/limits';
import type { CodeState } from './code-state.svelte';

/** Leaving a frame that has been silent for this many seconds counts as fleeing a hang. */
const SUSPECT_SECONDS = 3;
/** A page that is left after this long with no tick was frozen. */
const FROZEN_MS = 6000;

/**
 * Notices code that hangs. Where the frame has a process of its own, it falls silent and is switched
 * off. Where it shares the app's, this freezes too, and the stale heartbeat tells the next visit.
 */
export function watchForHang(code: CodeState, ping: () => void): { alive(): void; stop(): void } {
  /** Counted in ticks, so a sleeping laptop adds none. Undefined until the frame first answers. */
  let silent: number | undefined;
  let beatAt: number | undefined;

  const beat = (): void => {
    beatAt = performance.now();
    code.beat();
  };
  const rest = (): void => {
    // To close a frozen page, a browser may end the script and then let the page say goodbye.
    if (performance.now() - (beatAt ?? Infinity) > FROZEN_MS && !code.off) code.switchOff('hung');
    beatAt = undefined;
    code.rest();
  };
  const timer = setInterval(() => {
    if (document.hidden) return;
    if (silent !== undefined && ++silent > SANDBOX_LIMITS.silentSeconds) code.switchOff('hung');
    beat();
    ping();
  }, 1000);
  const leave = (): void => {
    if ((silent ?? 0) > SUSPECT_SECONDS && !code.off) code.switchOff('hung');
    rest();
  };
  const stops = [
    on(window, 'pagehide', leave),
    on(document, 'visibilitychange', () => (document.hidden ? rest() : beat())),
  ];
  if (!document.hidden) beat();

  return {
    alive: () => void (silent = 0),
    stop() {
      clearInterval(timer);
      for (const stop of stops) stop();
      leave();
    },
  };
}
