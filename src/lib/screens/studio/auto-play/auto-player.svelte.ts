import { untrack } from 'svelte';
import { page } from '$app/state';
import { memo } from '$lib/base/memo';
import type { ModelChoice } from '$lib/engine/story/story';
import { errorMessage } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';
import type { Exploration } from '$lib/authoring/auto-play/explore';
import type { PlayReport } from '$lib/authoring/auto-play/findings';
import {
  playWithModel,
  type ModelPlay,
  type PlayProgress,
} from '$lib/authoring/auto-play/with-model';
import type { Narrator } from '$lib/session/turn/narrator';
import type { WorldDraft } from '../draft/draft.svelte';
import { exploreInWorker } from './explore-in-worker';

/** A draft's auto-play. It outlives its panel, which gives way whenever a finding's item is opened. */
export class AutoPlayer {
  mode = $state<'random' | 'model'>('random');
  random = $state<Exploration>({ runs: 1000, turns: 30, seed: 1 });
  withModel = $state({
    style: 'careful' as 'careful' | 'reckless' | 'goal',
    goal: '',
    turns: 10,
    opening: 0,
  });
  model = $state.raw<ModelChoice>();
  running = $state<{ done: number; total: number; unit: 'run' | 'turn' }>();
  /** What a model has played so far. */
  played = $state.raw<PlayProgress>();
  result = $state.raw<{ world: World; report: PlayReport }>();
  error = $state<string>();
  private controller = new AbortController();

  constructor(private readonly draft: WorldDraft) {}

  explore(): Promise<void> {
    const plan = { ...this.random };
    return this.run(plan.runs, 'run', (world, signal) =>
      exploreInWorker(world, plan, signal, (done) => this.count(done)),
    );
  }

  play(narrator: Narrator, plan: Omit<ModelPlay, 'seed'>): Promise<void> {
    return this.run(plan.turns, 'turn', async (world, signal) => {
      const seeded = { ...plan, seed: Date.now() % 1e6 };
      const { report, error } = await playWithModel(world, narrator, seeded, signal, (played) => {
        this.played = played;
        this.count(played.exchanges.length);
      });
      this.error = error;
      return report;
    });
  }

  stop(): void {
    this.controller.abort();
  }

  private count(done: number): void {
    if (this.running) this.running.done = done;
  }

  private async run(
    total: number,
    unit: 'run' | 'turn',
    work: (world: World, signal: AbortSignal) => Promise<PlayReport>,
  ): Promise<void> {
    if (this.running) return;
    const world = this.draft.joined(this.draft.world);
    this.controller = new AbortController();
    this.running = { done: 0, total, unit };
    this.played = this.result = this.error = undefined;
    // Once Studio is left there is no Stop to press, and a model would go on spending.
    const studio = page.url.hash;
    const unwatch = $effect.root(() => {
      $effect(() => {
        if (page.url.hash !== studio) untrack(() => this.stop());
      });
    });
    try {
      const report = await work(world, this.controller.signal);
      if (report.turns || report.endings.length) this.result = { world, report };
    } catch (error) {
      this.error = errorMessage(error);
    } finally {
      unwatch();
      this.running = undefined;
    }
  }
}

export const autoPlayerOf = memo((draft: WorldDraft) => new AutoPlayer(draft));
