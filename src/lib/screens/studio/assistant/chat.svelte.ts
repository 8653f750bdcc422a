import type { Usage } from '$lib/engine/story/node';
import { memo } from '$lib/base/memo';
import { errorMessage } from '$lib/base/text';
import type { Model } from '$lib/models/model';
import { assist } from '$lib/authoring/assistant/assist';
import type { JobProgress } from '$lib/authoring/assistant/job';
import { playtestReport } from '$lib/authoring/assistant/playtest-report';
import { counted } from '$lib/ui/format';
import type { WorldDraft } from '../draft/draft.svelte';
import { playtestOf } from '../scratch/playtest-of';
import { compile } from './compile';
import { Proposal } from './proposal.svelte';

const STANDINGS = { latest: 'One undo takes it back.', undone: 'You have undone it since.' };

/** One request, and all that came of it. */
export class Exchange {
  steps = $state.raw<{ text: string; details?: string[] }[]>([]);
  /** Set while it runs. */
  status = $state.raw<{ text: string; written?: number } | undefined>({
    text: 'Reading the world',
  });
  calls = $state(0);
  usage = $state.raw<Usage[]>([]);
  say = $state('');
  refused = $state.raw<string[]>([]);
  trouble = $state<string>();
  proposal = $state.raw<Proposal>();
  /** What became of its changes. */
  fate = $state('');
  private accepted = $state.raw<Proposal>();

  constructor(readonly request: string) {}

  hear(progress: JobProgress): void {
    if (progress.type === 'step') this.steps = [...this.steps, progress];
    else if (progress.type === 'status') this.status = progress;
    else if (progress.type === 'call') this.calls++;
    else this.usage = [...this.usage, progress.usage];
  }

  settle(fate: string): void {
    this.proposal = undefined;
    this.fate = fate;
  }

  accept(): void {
    const { proposal } = this;
    if (!proposal) return;
    const count = counted(proposal.chosen.length, 'change');
    proposal.accept('Accept the assistant’s changes');
    this.settle(`Accepted ${count}.`);
    this.accepted = proposal;
  }

  /** Its fate as it stands now, after any undo or later edit. */
  get outcome(): string {
    const standing = this.accepted?.standing;
    return [this.fate, standing && STANDINGS[standing]].filter(Boolean).join(' ');
  }
}

class Chat {
  exchanges = $state.raw<Exchange[]>([]);
  private stopper = $state.raw<AbortController>();

  constructor(private readonly draft: WorldDraft) {}

  /** Closing the page would lose something that was paid for. */
  get hasWork(): boolean {
    return this.isBusy || this.exchanges.some(({ proposal }) => proposal);
  }

  get isBusy(): boolean {
    return this.stopper !== undefined;
  }

  stop(): void {
    this.stopper?.abort();
  }

  /** With changes still waiting, it goes on from those that are ticked. */
  async send(request: string, model: Model): Promise<void> {
    if (this.isBusy) return;
    const { draft } = this;
    const { world } = draft;
    const waiting = this.exchanges.find(({ proposal }) => proposal);
    const earlier = this.exchanges.map((each) => ({
      request: each.request,
      answer: `${each.say} (${each.trouble ?? (each.outcome || 'The changes are not accepted yet.')})`,
    }));
    const from = waiting?.proposal?.appliedTo(world);
    const exchange = new Exchange(request);
    this.exchanges = [...this.exchanges, exchange];
    const { signal } = (this.stopper = new AbortController());
    try {
      const { session } = await playtestOf(draft);
      const { world: next, ...outcome } = await assist({
        ...{ request, earlier, model, world, from, compile, signal },
        sources: draft.addOns.sources,
        playtest: (turn) => playtestReport(session, turn),
        onProgress: (progress) => exchange.hear(progress),
      });
      Object.assign(exchange, outcome);
      const proposal = new Proposal(this.draft, world, next);
      const isNew = next !== (from ?? world);
      if (isNew) waiting?.settle('Carried into the next request.');
      if (isNew && proposal.changes.length) exchange.proposal = proposal;
      else exchange.fate = 'No change was proposed. Your world is as it was.';
    } catch (error) {
      exchange.trouble = errorMessage(error);
    } finally {
      exchange.status = this.stopper = undefined;
    }
  }
}

/** It lasts as long as the draft does, with any changes that still wait. */
export const chatOf = memo((draft: WorldDraft) => new Chat(draft));
