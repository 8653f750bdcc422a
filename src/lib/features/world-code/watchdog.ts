import { on } from 'svelte/events';
import { SANDBOX_LIMITS } from '$lib/sandbox/limits';
import type { CodeState } from './code-state.svelte';

/** Leaving a frame that has been silent for this many seconds counts as fleeing a hang. */
const SUSPECT_SECONDS = 3;

/**
 * Notices code that hangs. Where the frame has a process of its own, it falls silent and is switched
 * off. Where it shares the app's, this freezes too, and the stale heartbeat tells the next visit.
 */
export function watchForHang(code: CodeState, ping: () => void): { alive(): void; stop(): void } {
  /** Counted in ticks, so a sleeping laptop adds none. Undefined until the frame first answers. */
  let silent: number | undefined;

  const timer = setInterval(() => {
    if (document.hidden) return;
    if (silent !== undefined && ++silent > SANDBOX_LIMITS.silentSeconds) code.switchOff('hung');
    code.beat();
    ping();
  }, 1000);
  const leave = (): void => {
    if ((silent ?? 0) > SUSPECT_SECONDS && !code.off) code.switchOff('hung');
    code.rest();
  };
  const stops = [
    on(window, 'pagehide', leave),
    on(document, 'visibilitychange', () => (document.hidden ? code.rest() : code.beat())),
  ];
  if (!document.hidden) code.beat();

  return {
    alive: () => void (silent = 0),
    stop() {
      clearInterval(timer);
      for (const stop of stops) stop();
      leave();
    },
  };
}
