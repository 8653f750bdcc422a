// Sync in this tab.
import { on } from 'svelte/events';
import { isSyncOn } from '$lib/library/arrival';
import type { SyncHost } from '$lib/library/sync/link';
import { exclusively, SyncRunner, type SyncStatus } from '$lib/library/sync/runner';
import { toast } from '$lib/ui/toasts.svelte';
import { updates } from '../app/updates.svelte';

const TURN_POLL_MS = 100;

export const syncHost: SyncHost = {
  async rest() {
    while (updates.holds) await new Promise((resolve) => setTimeout(resolve, TURN_POLL_MS));
  },
  async openStories() {
    const { held = [] } = await navigator.locks.query();
    const locked = held.flatMap(({ name = '' }) => /^story:(.*)/s.exec(name)?.[1] ?? []);
    // One that is still opening, as after a reload, has no lock yet.
    const opening = /^#\/play\/([^?]*)/.exec(location.hash)?.[1];
    return opening ? [...locked, decodeURIComponent(opening)] : locked;
  },
  tell: (text) => toast(text),
};

class Syncing {
  status = $state.raw<SyncStatus>({ phase: 'syncing' });
  private runner?: SyncRunner;
  private stops: (() => void)[] = [];

  start(): void {
    if (this.runner) return;
    this.status = { phase: 'syncing' };
    const runner = (this.runner = new SyncRunner(syncHost, (status) => (this.status = status)));
    this.stops = [
      on(window, 'online', () => runner.lookAgain()),
      on(window, 'offline', () => runner.lookAgain()),
      on(document, 'visibilitychange', () => {
        if (!document.hidden) return runner.lookAgain();
        runner.stopListening();
        runner.wake();
      }),
    ];
  }

  stop(): void {
    this.runner?.stop();
    this.runner = undefined;
    for (const stop of this.stops.splice(0)) stop();
  }

  now(): void {
    this.runner?.syncNow();
  }

  /** For when something that a round had to wait for is over. */
  wake(): void {
    this.runner?.wake();
  }

  /** Changes the set-up, with no round running. */
  async change(job: () => Promise<void>): Promise<void> {
    const wasRunning = Boolean(this.runner);
    this.stop();
    try {
      await exclusively(job);
    } finally {
      if (wasRunning && (await isSyncOn())) this.start();
    }
  }
}

export const syncing = new Syncing();
