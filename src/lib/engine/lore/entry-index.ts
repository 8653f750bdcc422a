import { memo } from '$lib/base/memo';
import { fold } from '$lib/base/text';
import type { Entry } from '../world/types';
import { isPatternKey, standsAlone, type Haystack } from './keys';

export const isKeyed = (entry: Entry): boolean =>
  !entry.always && Boolean(entry.keys?.some((key) => key.trim()));

/** Sent every turn while it is switched on. */
export function isUnconditional(entry: Entry): boolean {
  const comesAndGoes =
    (entry.chance ?? 100) < 100 ||
    entry.cooldown ||
    entry.delay ||
    entry.pools?.length ||
    entry.level;
  return !isKeyed(entry) && entry.if === undefined && !comesAndGoes;
}

/** Expressions, templates and the macros that print a card's state. */
const COMPUTED = /\{\{\s*(?:=|(?:get|format)_message_variable)|<%/i;

/** Standing, and the same from turn to turn, so it can sit in the part of the prompt that repeats. */
export const isAlwaysOn = (entry: Entry): boolean =>
  isUnconditional(entry) && entry.each === undefined && !COMPUTED.test(entry.text);

const isComputedKey = (key: string): boolean =>
  /[/{<]/.test(key) && (isPatternKey(key) || /\{\{|<\w+>/.test(key));

const PREFIX_LENGTH = 2;

/** Sorts a world's entries once, so that a turn's work follows the text and not their number. */
class EntryIndex {
  readonly alwaysOn: Entry[] = [];
  /** Entries that no plain key can find: those with no keys, patterns or macros. */
  readonly unindexed: Entry[] = [];
  readonly byId = new Map<string, Entry>();
  readonly place = new Map<Entry, number>();
  /** The deepest that any entry asks to look. */
  readonly scanDepth: number;
  /** The levels that entries wait for, lowest first. */
  readonly levels: number[];
  /** Most keys are one entry's, and a list for each would double the memory. */
  private readonly byKey = new Map<string, Entry | Entry[]>();
  /** For how a key starts, the lengths of the keys that start so. A trie would take ten times the memory. */
  private readonly lengths = new Map<string, Set<number>>();
  /** Keyed entries whose keys are not in `byKey` yet. */
  private readonly waiting: Entry[] = [];

  constructor(entries: Entry[]) {
    this.scanDepth = entries.reduce((deepest, entry) => Math.max(deepest, entry.scanDepth ?? 0), 0);
    this.levels = [...new Set(entries.flatMap(({ level }) => level || []))].sort((a, b) => a - b);
    for (const entry of entries) {
      this.byId.set(entry.id, entry);
      this.place.set(entry, this.place.size);
      if (isAlwaysOn(entry)) this.alwaysOn.push(entry);
      else if (!isKeyed(entry) || entry.scanAlso || entry.keys?.some(isComputedKey))
        this.unindexed.push(entry);
      else this.waiting.push(entry);
    }
    this.alwaysOn.sort(this.inPromptOrder);
  }

  readonly inPromptOrder = (a: Entry, b: Entry): number =>
    (a.order ?? 0) - (b.order ?? 0) || (this.place.get(a) ?? 0) - (this.place.get(b) ?? 0);

  /** Takes in the keys of some more entries, so that the work can be spread. True once all are in. */
  update(most = Infinity): boolean {
    for (const entry of this.waiting.splice(0, most))
      for (const key of entry.keys ?? []) this.add(fold(key).trim(), entry);
    return !this.waiting.length;
  }

  private add(key: string, entry: Entry): void {
    if (!key) return;
    const known = this.byKey.get(key);
    if (Array.isArray(known)) known.push(entry);
    else this.byKey.set(key, known ? [known, entry] : entry);
    const prefix = key.slice(0, PREFIX_LENGTH);
    this.lengths.set(prefix, (this.lengths.get(prefix) ?? new Set<number>()).add(key.length));
  }

  /** The entries with a key somewhere in the text. Case and secondary keys are still to be checked. */
  candidates({ folded }: Haystack): Set<Entry> {
    this.update();
    const hits = new Map<Entry | Entry[], boolean>();
    for (let at = 0; at < folded.length; at++) {
      for (let size = 1; size <= PREFIX_LENGTH; size++) {
        for (const length of this.lengths.get(folded.slice(at, at + size)) ?? []) {
          const entries = this.byKey.get(folded.slice(at, at + length));
          if (entries) hits.set(entries, hits.get(entries) || standsAlone(folded, at, at + length));
        }
      }
    }
    return new Set(
      [...hits].flatMap(([entries, isWord]) =>
        [entries].flat().filter((entry) => isWord || !entry.wholeWords || entry.looseWords),
      ),
    );
  }
}

export const entryIndex = memo((entries: Entry[]) => new EntryIndex(entries));
