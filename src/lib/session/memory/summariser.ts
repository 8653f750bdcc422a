import {
  editsIn,
  summariesOn,
  summaryAllowance,
  type PlacedSummary,
} from '$lib/engine/memory/summaries';
import { lastRecord } from '$lib/engine/memory/history';
import { isReply, type StoryNode, type Usage } from '$lib/engine/story/node';
import type { StoryStore, Summary } from '$lib/engine/story/story';
import { errorMessage } from '$lib/base/text';
import type { SessionEvent } from '../core/events';
import type { OpenStory } from '../core/open-story';
import type { SessionSetup } from '../core/setup';
import { recordUsage } from '../core/usage';
import { extendSummary } from './write-summary';

export interface SummaryView {
  /** Those that serve the path being played, earliest first. */
  placed: PlacedSummary[];
  /** Where the history starts. */
  trimmed: number;
  isWriting: boolean;
  /** Why the last try failed. */
  error?: string;
}

export type SummaryVerbs = Pick<Summariser, 'idle' | 'stop' | 'catchUp' | 'redo' | 'edit'>;

/** After failures, tries come at doubling intervals of turns, up to this one. */
const LONGEST_REST = 16;

/** Writes a story's summaries in the background. It stays out of the session's queue, so no send waits for it. */
export class Summariser {
  private error?: string;
  private job?: { controller: AbortController; yields?: boolean; done: Promise<void> };
  private failures = 0;
  private restingTurns = 0;
  private isOn = false;
  private readonly summaries: Map<string, Summary>;

  constructor(
    private readonly open: OpenStory,
    private readonly findModel: NonNullable<SessionSetup['findSummaryModel']>,
    private readonly store?: StoryStore,
  ) {
    this.summaries = open.memory.summaries;
  }

  /** Follows the story until the returned function is called. */
  start(): () => void {
    this.isOn = true;
    const stopListening = this.open.on((event) => this.hear(event));
    return () => {
      this.isOn = false;
      stopListening();
      this.stop();
    };
  }

  get view(): SummaryView {
    const { placed, trimmed, error } = this;
    return { placed, trimmed, error, isWriting: Boolean(this.job) };
  }

  /** Settles when the work in hand has ended, well or not. */
  get idle(): Promise<void> {
    return this.job?.done ?? Promise.resolve();
  }

  private get placed(): PlacedSummary[] {
    return summariesOn(this.open.path, this.summaries);
  }

  /** A world that limits its history gets no summaries. */
  private get trimmed(): number {
    const { world, path } = this.open;
    return world.settings?.historyLimit ? 0 : (lastRecord(path)?.trimmed ?? 0);
  }

  stop(): void {
    this.job?.controller.abort();
  }

  /** Summarises all that has been trimmed, however many requests that takes. */
  catchUp(): Promise<void> {
    return this.write(this.placed.at(-1), this.trimmed, Infinity);
  }

  /** Writes a summary's latest part afresh. It stays as it is until the new text is there. */
  redo({ end }: PlacedSummary): Promise<void> {
    const earlier = this.placed.findLast((other) => other.end < end);
    return this.write(earlier, end, Infinity);
  }

  async edit({ summary }: PlacedSummary, text: string): Promise<void> {
    this.stop();
    await this.put({ ...summary, text, edited: true });
  }

  private hear(event: SessionEvent): void {
    const { live, isFollowing } = this.open;
    if (event.type === 'change' && (isFollowing || (live && this.job?.yields))) this.stop();
    else if (event.type === 'node' && isReply(event.node)) this.afterTurn(event.node);
  }

  /** One request's worth a turn, so that a long imported story runs up no sudden bill. */
  private afterTurn({ id }: StoryNode): void {
    if (this.open.story.summaries === false || this.restingTurns-- > 0) return;
    const { trimmed } = this;
    const newest = this.placed.at(-1);
    const covered = newest?.end ?? 0;
    const ahead = covered === trimmed ? this.open.prompts.get(id)?.nextTrim : undefined;
    void this.write(newest, ahead ?? trimmed, 1);
  }

  private write(from: PlacedSummary | undefined, end: number, steps: number): Promise<void> {
    if (this.job || !this.isOn || this.open.isFollowing || (from?.end ?? 0) >= end)
      return this.idle;
    const controller = new AbortController();
    const done = this.extend(from, end, steps, controller.signal)
      .catch((error: unknown) => {
        if (!controller.signal.aborted) this.fail(error);
      })
      .finally(() => {
        this.job = undefined;
        this.open.emit({ type: 'change' });
      });
    this.job = { controller, done };
    this.open.emit({ type: 'change' });
    return done;
  }

  private async extend(
    from: PlacedSummary | undefined,
    end: number,
    steps: number,
    signal: AbortSignal,
  ): Promise<void> {
    const { open } = this;
    const { path, story } = open;
    const found = await this.findModel(story);
    if (!found) throw new Error('No model is connected. Choose one for this story.');
    if (this.job) this.job.yields = found.yields;
    if (found.yields && open.live) return;
    const allowance = summaryAllowance(lastRecord(path)?.budget ?? found.model.promptBudget);
    const onUsage = (usage: Usage): void => void recordUsage(open, usage);

    let [text, covered] = [from?.summary.text ?? '', from?.end ?? 0];
    for (let step = 0; step < steps && covered < end; step++) {
      const chronicler = { model: found.model, allowance, signal, onUsage };
      const told = await extendSummary(chronicler, text, path.slice(covered, end));
      [text, covered] = [told.text, covered + told.count];
      signal.throwIfAborted();
      const nodes = path.slice(0, covered);
      const lastNode = nodes.at(-1)?.id ?? '';
      if (editsIn(nodes) !== editsIn(open.tree.pathTo(lastNode))) return;
      await this.put({ storyId: story.id, lastNode, text, edits: editsIn(nodes) });
    }
  }

  /** Later summaries were built on the one that this replaces, so they go with it, but for the player's own. */
  private async put(summary: Summary): Promise<void> {
    const { summaries, open } = this;
    [this.error, this.failures, this.restingTurns] = [undefined, 0, 0];
    const last = summaries.has(summary.lastNode) ? open.tree.get(summary.lastNode) : undefined;
    const dropped = (last ? open.tree.subtreeOf(last).slice(1) : [])
      .flatMap(({ id }) => summaries.get(id) ?? [])
      .filter(({ edited }) => !edited);
    for (const { lastNode } of dropped) summaries.delete(lastNode);
    summaries.set(summary.lastNode, summary);
    open.emit({ type: 'change' });
    await this.store?.saveSummaries([summary], dropped);
  }

  private fail(error: unknown): void {
    this.error = errorMessage(error);
    this.restingTurns = Math.min(LONGEST_REST, 2 ** this.failures++) - 1;
    this.open.emit({ type: 'change' });
  }
}
