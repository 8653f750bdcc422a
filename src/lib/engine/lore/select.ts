import { expandEntry, expandMacros } from '../macros/expand';
import { estimateTokens, type TokenRates } from '$lib/base/tokens';
import type { Step } from '../step/step';
import { latestMessages } from '../story/messages';
import type { EntryRecord } from '../story/trace';
import type { Entry } from '../world/types';
import { isEntryOn, timerPhase } from './eligibility';
import { entryIndex, isKeyed } from './entry-index';
import { hasKey, Haystack, secondaryKeysPass } from './keys';
import { poolLosers, type Contender } from './pools';

export const DEFAULT_SCAN_DEPTH = 2;

export interface SentEntry {
  entry: Entry;
  /** With its macros expanded. */
  text: string;
}

export interface LoreBudget {
  /** The world's budget. The first entry is sent even if it is larger. */
  wanted: number;
  /** What the prompt has room for. Nothing passes this. */
  room: number;
  rates?: TokenRates;
}

interface Match extends Contender {
  record: EntryRecord;
}

/** Finds the keyed and conditional entries for one prompt, pass by pass. */
class LoreSearch {
  readonly sent: SentEntry[] = [];
  readonly records: EntryRecord[] = [];
  private readonly index;
  private readonly storyByDepth = new Map<number, Haystack>();
  /** The text of the entries brought in so far, one for each pass. */
  private readonly brought: Haystack[] = [];
  private readonly waiting = new Set<Entry>();
  private readonly decided = new Set<Entry>();
  private readonly wonPools = new Set<string>();
  private used = 0;
  private isFull = false;

  constructor(
    private readonly step: Step,
    private readonly budget: LoreBudget,
  ) {
    this.index = entryIndex(step.world.entries);
  }

  run(): this {
    const { world, state } = this.step;
    const { scanDepth = DEFAULT_SCAN_DEPTH, recursion = 0 } = world.settings ?? {};
    const timed = Object.keys(state.loreTimers).flatMap((id) => this.index.byId.get(id) ?? []);
    this.consider([...this.index.unindexed, ...timed]);
    this.consider(this.index.candidates(this.story(Math.max(scanDepth, this.index.scanDepth))));
    let spreading = this.index.alwaysOn.filter(
      (entry) => entry.spreads && isEntryOn(world, state, entry),
    );
    for (let pass = 0; ; pass++) {
      const matches = [...this.waiting].flatMap((entry) => this.match(entry, scanDepth) ?? []);
      spreading = spreading.concat(this.admit(matches).filter((entry) => entry.spreads !== false));
      if (pass >= recursion || this.isFull || !spreading.length) return this;
      const haystack = new Haystack(spreading.map(({ text }) => text).join('\n'));
      this.brought.push(haystack);
      this.consider(this.index.candidates(haystack));
      spreading = [];
    }
  }

  private consider(entries: Iterable<Entry>): void {
    for (const entry of entries) if (!this.decided.has(entry)) this.waiting.add(entry);
  }

  private story(depth: number): Haystack {
    const haystack =
      this.storyByDepth.get(depth) ??
      new Haystack(latestMessages(this.step.scene, depth).join('\n'));
    this.storyByDepth.set(depth, haystack);
    return haystack;
  }

  private match(entry: Entry, scanDepth: number): Match | undefined {
    const { step } = this;
    const phase = timerPhase(step.state, entry);
    if (!isEntryOn(step.world, step.state, entry) || phase === 'delayed' || phase === 'resting')
      return undefined;
    const found = (reason: EntryRecord['reason'], keys: string[] = []): Match | undefined => {
      const record = { id: entry.id, reason, ...(keys.length > 0 && { key: keys[0] }) };
      return step.holds(entry.if) && (entry.each === undefined || step.rows(entry.each).length)
        ? { entry, record, hits: keys.length, isSticky: reason === 'sticky' }
        : undefined;
    };
    if (phase === 'sticky') return found('sticky');
    if (!isKeyed(entry)) return found(entry.if === undefined ? 'always' : 'condition');

    const haystacks = [
      ...(entry.matchIn === 'entries' ? [] : [this.story(entry.scanDepth ?? scanDepth)]),
      ...(entry.matchIn === 'story' ? [] : this.brought),
    ];
    const has = (written: string): boolean => {
      const key = expandMacros(written, step, `key:${entry.id}`);
      return haystacks.some((haystack) => hasKey(haystack, key, entry));
    };
    const keys = entry.keys?.filter(has) ?? [];
    if (!keys.length || !secondaryKeysPass(entry, has)) return undefined;
    return found('key', keys.concat(entry.scored ? (entry.secondaryKeys?.filter(has) ?? []) : []));
  }

  /** Settles this pass's matches by pool, chance and budget, and returns those that are sent. */
  private admit(matches: Match[]): Entry[] {
    matches.sort(
      (a, b) =>
        +b.isSticky - +a.isSticky ||
        (b.entry.priority ?? 0) - (a.entry.priority ?? 0) ||
        (a.entry.order ?? 0) - (b.entry.order ?? 0) ||
        b.hits - a.hits ||
        this.index.inPromptOrder(a.entry, b.entry),
    );
    const losers = poolLosers(matches, this.wonPools, (pool) => this.step.dice(`pool:${pool}`));
    return matches.flatMap((match) => {
      const { entry, record, isSticky } = match;
      this.waiting.delete(entry);
      this.decided.add(entry);
      const rolls = entry.chance !== undefined && !isSticky;
      const loses =
        losers.has(match) ||
        (rolls && !this.step.dice(`chance:${entry.id}`).chance(entry.chance ?? 100));
      const isSent = !loses && this.fit(entry);
      this.records.push(
        isSent ? record : { ...record, reason: loses ? 'lost draw' : 'over budget' },
      );
      return isSent ? [entry] : [];
    });
  }

  private fit(entry: Entry): boolean {
    if (this.isFull && !entry.ignoreBudget) return false;
    const { wanted, room, rates } = this.budget;
    const text = expandEntry(entry, this.step);
    const total = this.used + estimateTokens(text, rates) + 1;
    if (total > room) return false;
    if (total > wanted && this.sent.length && !entry.ignoreBudget) {
      this.isFull = true;
      return false;
    }
    this.used = total;
    this.sent.push({ entry, text });
    return true;
  }
}

export function selectLore(
  step: Step,
  budget: LoreBudget,
): { sent: SentEntry[]; records: EntryRecord[] } {
  const { sent, records } = new LoreSearch(step, budget).run();
  const { inPromptOrder } = entryIndex(step.world.entries);
  return { sent: sent.sort((a, b) => inPromptOrder(a.entry, b.entry)), records };
}
