import {
  editsIn,
  summariesOn,
  summaryAllowance,
  type PlacedSummary,
} from '$lib/engine/memory/summaries';
import { lastRecord } from '$lib/engine/memory/history';
import { isReply, type StoryNode, type Usage } from '$lib/engine/story/node';
import type { Story, Summary } from '$lib/engine/story/story';
import { errorMessage } from '$lib/base/text';
import type { Model } from '$lib/models/model';
import type { RunnerEvent, StoryRunner } from '../core/open-story';
import { memoryOf } from './memory-of';
import { recordUsage } from '../core/usage';
import { retell } from './write-summary';

export interface SummaryModel {
  model: Model;
  /** It answers one request at a time, so a summary must give way to a send. */
  yields?: boolean;
}

export interface SummariserSetup {
  findModel(story: Story): Promise<SummaryModel | undefined>;
  save(saved: Summary[], dropped: Summary[]): Promise<void>;
  /** The summaries, `isWriting` or `error` are different. */
  onChange?(): void;
}

/** After failures, tries come at doubling intervals of turns, up to this one. */
const LONGEST_REST = 16;

/** Writes a story's summaries in the background. It stays out of the runner's queue, so no send waits for it. */
export class Summariser {
  /** Why the last try failed. */
  error?: string;
  private job?: { controller: AbortController; yields?: boolean; done: Promise<void> };
  private failures = 0;
  private restingTurns = 0;
  private isOn = false;
  private readonly summaries: Map<string, Summary>;

  constructor(
    private readonly runner: StoryRunner,
    private readonly setup: SummariserSetup,
  ) {
    this.summaries = memoryOf(runner).summaries;
  }

  /** Follows the story until the returned function is called. */
  start(): () => void {
    this.isOn = true;
    const stopListening = this.runner.on((event) => this.hear(event));
    return () => {
      this.isOn = false;
      stopListening();
      this.stop();
    };
  }

  get isWriting(): boolean {
    return Boolean(this.job);
  }

  /** Settles when the work in hand has ended, well or not. */
  get idle(): Promise<void> {
    return this.job?.done ?? Promise.resolve();
  }

  /** Those that serve the path being played, earliest first. */
  get placed(): PlacedSummary[] {
    return summariesOn(this.runner.path, this.summaries);
  }

  /** Where the history starts. A world that limits its history gets no summaries. */
  get trimmed(): number {
    const { world, path } = this.runner;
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

  private hear(event: RunnerEvent): void {
    if (event.type === 'change' && this.runner.live && this.job?.yields) this.stop();
    else if (event.type === 'node' && isReply(event.node)) this.afterTurn(event.node);
    else if (event.type === 'edit') {
      const stale = this.summariesOver(event.node.id);
      this.change([], stale).catch((error: unknown) => this.fail(error));
    }
  }

  /** One request's worth a turn, so that a long imported story runs up no sudden bill. */
  private afterTurn({ id }: StoryNode): void {
    if (this.runner.story.summaries === false || this.restingTurns-- > 0) return;
    const { trimmed } = this;
    const newest = this.placed.at(-1);
    const covered = newest?.end ?? 0;
    const ahead = covered === trimmed ? this.runner.prompts.get(id)?.nextTrim : undefined;
    void this.write(newest, ahead ?? trimmed, 1);
  }

  private write(from: PlacedSummary | undefined, end: number, steps: number): Promise<void> {
    if (this.job || !this.isOn || (from?.end ?? 0) >= end) return this.idle;
    const controller = new AbortController();
    const done = this.extend(from, end, steps, controller.signal)
      .catch((error: unknown) => {
        if (!controller.signal.aborted) this.fail(error);
      })
      .finally(() => {
        this.job = undefined;
        this.setup.onChange?.();
      });
    this.job = { controller, done };
    this.setup.onChange?.();
    return done;
  }

  private async extend(
    from: PlacedSummary | undefined,
    end: number,
    steps: number,
    signal: AbortSignal,
  ): Promise<void> {
    const { runner } = this;
    const { path, story } = runner;
    const found = await this.setup.findModel(story);
    if (!found) throw new Error('No model is connected. Choose one for this story.');
    if (this.job) this.job.yields = found.yields;
    if (found.yields && runner.live) return;
    const allowance = summaryAllowance(lastRecord(path)?.budget ?? found.model.promptBudget);
    const onUsage = (usage: Usage): void =>
      void runner.inOrder(async () => this.isOn && recordUsage(runner, usage));

    let [text, covered] = [from?.summary.text ?? '', from?.end ?? 0];
    for (let step = 0; step < steps && covered < end; step++) {
      const teller = { model: found.model, allowance, signal, onUsage };
      const told = await retell(teller, text, path.slice(covered, end));
      [text, covered] = [told.text, covered + told.count];
      signal.throwIfAborted();
      const nodes = path.slice(0, covered);
      if (nodes.some((node) => runner.tree.get(node.id) !== node)) return;
      const lastNode = nodes.at(-1)?.id ?? '';
      await this.put({ storyId: story.id, lastNode, text, edits: editsIn(nodes) });
    }
  }

  /** The summaries that cover a node, on any branch. */
  private summariesOver(id: string): Summary[] {
    const { tree } = this.runner;
    const found: Summary[] = [];
    for (const waiting = [id]; waiting.length;) {
      const next = waiting.pop() ?? '';
      const summary = this.summaries.get(next);
      if (summary) found.push(summary);
      waiting.push(...tree.childrenOf(next).map((child) => child.id));
    }
    return found;
  }

  /** Later summaries were built on the one that this replaces, so they go with it. */
  private put(summary: Summary): Promise<void> {
    [this.error, this.failures, this.restingTurns] = [undefined, 0, 0];
    const replaces = this.summaries.has(summary.lastNode);
    return this.change([summary], replaces ? this.summariesOver(summary.lastNode) : []);
  }

  private async change(saved: Summary[], dropped: Summary[]): Promise<void> {
    if (!saved.length && !dropped.length) return;
    for (const { lastNode } of dropped) this.summaries.delete(lastNode);
    for (const summary of saved) this.summaries.set(summary.lastNode, summary);
    this.setup.onChange?.();
    await this.setup.save(saved, dropped);
  }

  private fail(error: unknown): void {
    this.error = errorMessage(error);
    this.restingTurns = Math.min(LONGEST_REST, 2 ** this.failures++) - 1;
    this.setup.onChange?.();
  }
}
