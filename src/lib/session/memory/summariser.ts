import {
  editsIn,
  lacksNotes,
  summariesOn,
  summaryAllowance,
  type PlacedSummary,
} from '$lib/engine/memory/summaries';
import { lastRecord } from '$lib/engine/memory/history';
import { fromParts, summaryParts } from '$lib/engine/memory/summary-parts';
import type { Noted } from '$lib/engine/story/codex';
import { isReply, type StoryNode, type Usage } from '$lib/engine/story/node';
import type { StoryStore, Summary } from '$lib/engine/story/story';
import { errorMessage } from '$lib/base/text';
import type { Model } from '$lib/models/model';
import type { SessionEvent } from '../core/events';
import type { OpenStory } from '../core/open-story';
import type { SessionSetup } from '../core/setup';
import { recordUsage } from '../core/usage';
import { nextPrompt } from '../turn/prompt';
import { sourcesOf } from './codex';
import { addChapter, rollUp, type Chronicle, type Chronicler } from './write-summary';

export interface SummaryView {
  /** Those that serve the path being played, earliest first. */
  placed: PlacedSummary[];
  /** Where the history starts. */
  trimmed: number;
  isWriting: boolean;
  /** Why the last try failed. */
  error?: string;
}

export type SummaryVerbs = Pick<
  Summariser,
  'idle' | 'stop' | 'measure' | 'catchUp' | 'noteAll' | 'redo' | 'edit'
>;

/** After failures, tries come at doubling intervals of turns, up to this one. */
const LONGEST_REST = 16;
/** With a cast, a request ends where the witnesses change, so a turn may need several. */
const STEPS_WITH_CAST = 3;

/** Writes a story's summaries in the background. It stays out of the session's queue, so no send waits for it. */
export class Summariser {
  private error?: string;
  private job?: { controller: AbortController; yields?: boolean; done: Promise<void> };
  private failures = 0;
  private restingTurns = 0;
  private isOn = false;
  /** Where the history would start after this node, in a story that has sent no prompt yet. */
  private measured?: { head: StoryNode; budget: number; trimmed: number };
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
    const { world, path, head } = this.open;
    const measured = this.measured?.head === head ? this.measured : undefined;
    return world.settings?.historyLimit ? 0 : ((lastRecord(path) ?? measured)?.trimmed ?? 0);
  }

  /** Works out how much of an imported chat the narrator will miss, before any move has shown it. */
  measure({ promptBudget: budget, rates }: Model): void {
    const { open } = this;
    const { head, path } = open;
    if (!head || lastRecord(path)) return;
    const { record } = nextPrompt(open, { budget, rates });
    this.measured = { head, budget, trimmed: record.trimmed };
    open.emit({ type: 'change' });
  }

  stop(): void {
    this.job?.controller.abort();
  }

  /** Summarises all that has been trimmed, however many requests that takes. */
  catchUp(): Promise<void> {
    return this.write(this.placed.at(-1), this.trimmed, Infinity);
  }

  /** Brings the codex up to the newest turn, however many requests that takes. */
  noteAll(): Promise<void> {
    return this.run(async (chronicler) => {
      const { path } = chronicler;
      const placed = (): PlacedSummary[] => summariesOn(path, this.summaries);
      for (const each of placed().filter(lacksNotes)) await this.addNotes(chronicler, each);
      const end = path.findLastIndex(({ text, unfinished }) => text && !unfinished) + 1;
      await this.extend(chronicler, placed().at(-1), end, Infinity, true);
    });
  }

  /** Writes a summary's latest part afresh. It stays as it is until the new text is there. */
  redo({ end, summary }: PlacedSummary): Promise<void> {
    const earlier = this.placed.findLast((other) => other.end < end);
    return this.write(earlier, end, Infinity, summary.early);
  }

  /** Takes a text for each of its parts, which keep their witnesses. */
  async edit({ summary }: PlacedSummary, ...texts: string[]): Promise<void> {
    this.stop();
    const parts = texts.map((text, i) => ({ ...summary.parts?.[i], text }));
    await this.put({ ...summary, ...fromParts(parts), edited: true });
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
    void this.write(newest, ahead ?? trimmed, this.open.state.firstCast ? STEPS_WITH_CAST : 1);
  }

  private write(
    from: PlacedSummary | undefined,
    end: number,
    steps: number,
    early?: true,
  ): Promise<void> {
    if ((from?.end ?? 0) >= end) return this.idle;
    return this.run((chronicler) => this.extend(chronicler, from, end, steps, early));
  }

  private run(work: (chronicler: Chronicler) => Promise<void>): Promise<void> {
    if (this.job || !this.isOn || this.open.isFollowing) return this.idle;
    const controller = new AbortController();
    const done = this.findChronicler(controller.signal)
      .then((chronicler) => chronicler && work(chronicler))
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

  private async findChronicler(signal: AbortSignal): Promise<Chronicler | undefined> {
    const { open } = this;
    const { path, state, story } = open;
    const found = await this.findModel(story);
    if (!found) throw new Error('No model is connected. Choose one for this story.');
    if (this.job) this.job.yields = found.yields;
    if (found.yields && open.live) return undefined;
    const allowance = summaryAllowance(
      (lastRecord(path) ?? this.measured)?.budget ?? found.model.promptBudget,
    );
    const onUsage = (usage: Usage): void => void recordUsage(open, usage);
    return { model: found.model, allowance, signal, onUsage, path, state };
  }

  /** What is known up to a summary, read from the path that is being retold. */
  private chronicleAt({ path }: Chronicler, from: PlacedSummary | undefined): Chronicle {
    const end = from?.end ?? 0;
    const before = path.slice(0, end);
    const codex = sourcesOf(this.open, before, summariesOn(before, this.summaries));
    return { parts: from ? summaryParts(from.summary) : [], codex, end };
  }

  /** Where a summary of this many nodes belongs, unless one of them was edited while it was written. */
  private placeOf({ path, signal }: Chronicler, end: number): Omit<Summary, 'text'> | undefined {
    signal.throwIfAborted();
    const nodes = path.slice(0, end);
    const [lastNode, edits] = [nodes.at(-1)?.id ?? '', editsIn(nodes)];
    const isSame = edits === editsIn(this.open.tree.pathTo(lastNode));
    return isSame ? { storyId: this.open.story.id, lastNode, edits } : undefined;
  }

  private async extend(
    chronicler: Chronicler,
    from: PlacedSummary | undefined,
    end: number,
    steps: number,
    early?: true,
  ): Promise<void> {
    let known = this.chronicleAt(chronicler, from);
    for (let step = 0; step < steps && known.end < end; step++) {
      // The roll-up comes first, so that if it fails, no turn has been read in vain.
      const parts = await rollUp(chronicler, known.parts);
      const { notes, ...next } = await addChapter(chronicler, { ...known, parts }, end);
      const place = this.placeOf(chronicler, next.end);
      if (!place) return;
      await this.put({ ...place, ...fromParts(next.parts), notes, ...(early && { early }) });
      known = next;
    }
  }

  /** Reads a summary's turns for their notes alone. Its text stays as it is. */
  private async addNotes(chronicler: Chronicler, { summary, end }: PlacedSummary): Promise<void> {
    const before = summariesOn(chronicler.path.slice(0, end - 1), this.summaries).at(-1);
    const notes: Noted[] = [];
    for (let known = this.chronicleAt(chronicler, before); known.end < end;) {
      const next = await addChapter(chronicler, known, end);
      notes.push(...next.notes);
      known = next;
    }
    const place = this.placeOf(chronicler, end);
    if (!place) return;
    const noted = { ...summary, ...place, notes };
    this.summaries.set(noted.lastNode, noted);
    this.open.emit({ type: 'change' });
    await this.store?.saveSummaries([noted], []);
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
