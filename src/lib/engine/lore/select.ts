import { expandMacros } from '../macros/expand';
import { expandEntry } from '../macros/passage';
import { estimateTokens, type TokenRates } from '$lib/base/tokens';
import type { Step } from '../step/step';
import type { EntryRecord } from '../story/trace';
import type { Entry } from '../world/types';
import { isEntryOn, timerPhase } from './eligibility';
import { entryIndex, isKeyed, isUnconditional } from './entry-index';
import { hasKey, Haystack, secondaryKeysPass } from './keys';
import { ScanText } from './scan-text';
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
  readonly records = new Map<Entry, EntryRecord>();
  private readonly index;
  private readonly text;
  /** The text of the entries brought in so far, one for each pass. */
  private readonly brought: Haystack[] = [];
  private readonly waiting = new Set<Entry>();
  private readonly decided = new Set<Entry>();
  private readonly wonPools = new Set<string>();
  /** The highest level of entries that may come in. None may in the first pass. */
  private level = 0;
  private standing = 0;
  private used = 0;
  private isFull = false;

  constructor(
    private readonly step: Step,
    private readonly budget: LoreBudget,
  ) {
    this.index = entryIndex(step.world.entries);
    this.text = new ScanText(step);
  }

  run(always: SentEntry[]): this {
    const { world, state } = this.step;
    const { scanDepth = DEFAULT_SCAN_DEPTH, recursion = 0 } = world.settings ?? {};
    const timed = Object.keys(state.loreTimers).flatMap((id) => this.index.byId.get(id) ?? []);
    this.consider([...this.index.unindexed, ...timed]);
    const widest = this.text.story(Math.max(scanDepth, this.index.scanDepth), true);
    this.consider(this.index.candidates(widest));
    const [lowest = 0, ...higher] = this.index.levels;
    for (let pass = 0; ; pass++) {
      const matches = [...this.waiting].flatMap((entry) => this.match(entry, scanDepth) ?? []);
      const spreading = [...(pass ? [] : always), ...this.admit(matches)].filter(
        ({ entry }) => entry.spreads ?? !isUnconditional(entry),
      );
      if (pass >= recursion || this.isFull || (!spreading.length && !higher.length)) return this;
      this.level = spreading.length ? this.level || lowest : (higher.shift() ?? 0);
      const haystack = new Haystack(spreading.map(scannedText).join('\n'));
      this.brought.push(haystack);
      this.consider(this.index.candidates(haystack));
    }
  }

  private consider(entries: Iterable<Entry>): void {
    for (const entry of entries) if (!this.decided.has(entry)) this.waiting.add(entry);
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
    if ((entry.level ?? 0) > this.level) return undefined;
    if (!isKeyed(entry)) return found(entry.if === undefined ? 'always' : 'condition');

    const haystacks = [
      ...(entry.matchIn === 'entries' ? [] : this.text.for(entry, scanDepth)),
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
  private admit(matches: Match[]): SentEntry[] {
    matches.sort(
      (a, b) =>
        +isUnconditional(b.entry) - +isUnconditional(a.entry) ||
        +b.isSticky - +a.isSticky ||
        (b.entry.priority ?? 0) - (a.entry.priority ?? 0) ||
        (a.entry.order ?? 0) - (b.entry.order ?? 0) ||
        b.hits - a.hits ||
        this.index.inPromptOrder(a.entry, b.entry),
    );
    const losers = poolLosers(matches, this.wonPools, (pool) => this.step.dice(`pool:${pool}`));
    return matches.flatMap((match) => {
      const { entry, record, isSticky } = match;
      // A pool's loser has another go if its winner then loses its own roll.
      if (!losers.has(match)) {
        this.waiting.delete(entry);
        this.decided.add(entry);
      }
      const rolls = entry.chance !== undefined && !isSticky;
      const loses =
        losers.has(match) ||
        (rolls && !this.step.dice(`chance:${entry.id}`).chance(entry.chance ?? 100));
      const sent = loses ? undefined : this.fit(entry);
      this.records.set(
        entry,
        sent ? record : { ...record, reason: loses ? 'lost draw' : 'over budget' },
      );
      if (!sent) return [];
      this.sent.push(sent);
      for (const pool of entry.pools ?? []) this.wonPools.add(pool);
      return [sent];
    });
  }

  /** An always-on entry is never dropped to fit, wherever it goes. */
  private fit(entry: Entry): SentEntry | undefined {
    const isFree = entry.ignoreBudget || isUnconditional(entry);
    if (this.isFull && !isFree) return undefined;
    const { wanted, room, rates } = this.budget;
    const text = expandEntry(entry, this.step);
    const size = estimateTokens(text, rates) + 1;
    if (isUnconditional(entry)) this.standing += size;
    else if (this.standing + this.used + size > room) return undefined;
    else if (this.used + size > wanted && this.used && !isFree) {
      this.isFull = true;
      return undefined;
    } else this.used += size;
    return { entry, text };
  }
}

/** A card's `{{hidden_key:…}}` is not sent, but other entries find it. */
const scannedText = ({ entry, text }: SentEntry): string =>
  [text, ...(entry.text.match(/(?<=\{\{hidden_key:)[^{}]*/gi) ?? [])].join('\n');

/** `always` are the entries of the system message, which may bring others in. */
export function selectLore(
  step: Step,
  budget: LoreBudget,
  always: SentEntry[] = [],
): { sent: SentEntry[]; records: EntryRecord[] } {
  const { sent, records } = new LoreSearch(step, budget).run(always);
  const { inPromptOrder } = entryIndex(step.world.entries);
  return {
    sent: sent.sort((a, b) => inPromptOrder(a.entry, b.entry)),
    records: [...records.values()],
  };
}
