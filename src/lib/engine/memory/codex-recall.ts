// Which notes a turn brings in: those that are pinned, named, or described in other words.
import { memo } from '$lib/base/memo';
import { estimateTokens, type TokenRates } from '$lib/base/tokens';
import type { PromptPart } from '../story/prompt-part';
import type { CodexFact, Note } from './codex';
import { termsOf } from './terms';

const HEADING =
  'What the story has established, with the turn of each fact. Where the game’s state or a later turn differs, that is right:';
const TAG_TOKENS = 12;
/** A word of a note's names speaks for all its facts. One in a fact speaks a little for the others. */
const NAME_WEIGHT = 1.2;
const SIBLING_WEIGHT = 0.3;
/** What a whole name adds, against a rare word's worth of about 4. */
const KEY_WORTH = 3;
/** Facts that score under this share of the best one are noise. */
const WEAKEST_SHARE = 0.12;

interface Listed {
  note: Note;
  fact: CodexFact;
}

const termsOfFact = memo(({ topic, text }: CodexFact) => new Set(termsOf(`${topic} ${text}`)));
const keysOf = memo(({ name, aliases }: Note) =>
  [name, ...aliases].map(termsOf).filter((terms) => terms.length),
);

/** For each term, the notes that have it anywhere. */
const indexOf = memo((notes: Note[]) => {
  const holders = new Map<string, Note[]>();
  for (const note of notes) {
    const terms = [...keysOf(note).flat(), ...note.facts.flatMap((it) => [...termsOfFact(it)])];
    for (const term of new Set(terms))
      if (!holders.get(term)?.push(note)) holders.set(term, [note]);
  }
  return holders;
});

/** The facts that bear on some weighted texts, best first. */
export function factsBearingOn(notes: Note[], query: [string, number][]): Listed[] {
  const weights = new Map<string, number>();
  for (const [text, weight] of query)
    for (const term of termsOf(text)) weights.set(term, Math.max(weight, weights.get(term) ?? 0));
  const matched = new Map<Note, [term: string, worth: number][]>();
  for (const [term, weight] of weights) {
    const holders = indexOf(notes).get(term) ?? [];
    const worth =
      weight * Math.log(1 + (notes.length - holders.length + 0.5) / (holders.length + 0.5));
    for (const note of holders)
      if (!matched.get(note)?.push([term, worth])) matched.set(note, [[term, worth]]);
  }
  const scored = [...matched].flatMap(([note, terms]) => {
    const keys = keysOf(note);
    const keyed = Math.max(
      0,
      ...keys.map((key) => Math.min(...key.map((it) => weights.get(it) ?? 0))),
    );
    const inName = terms.map(([term]) => keys.some((key) => key.includes(term)));
    return note.facts.map((fact) => ({
      note,
      fact,
      score: terms.reduce((sum, [term, worth], i) => {
        const own = termsOfFact(fact).has(term) ? 1 : SIBLING_WEIGHT;
        return sum + worth * (inName[i] ? NAME_WEIGHT + own / 2 : own);
      }, keyed * KEY_WORTH),
    }));
  });
  scored.sort((a, b) => b.score - a.score || b.fact.depth - a.fact.depth);
  return scored.filter(({ score }) => score > (scored[0]?.score ?? 0) * WEAKEST_SHARE);
}

const factText = ({ text, turn }: CodexFact): string => ` ${text} (${turn})`;

export interface NotesRequest {
  notes: Note[];
  /** Their keys. */
  pinned: readonly string[];
  /** How many nodes at the start of the path are not in the history. */
  trimmed: number;
  query: [string, number][];
  /** The most for pinned notes, and for all. */
  most: number;
  tokens: number;
  rates: TokenRates;
}

/** A fact whose turn is still in the history is not sent twice, unless the player wrote or pinned it. */
export function recallNotes({ notes, pinned, trimmed, query, most, tokens, rates }: NotesRequest): {
  parts: PromptPart[];
  names: string[];
  tokens: number;
} {
  const always = pinned.length ? notes.filter(({ key }) => pinned.includes(key)) : [];
  const wanted = [
    ...always.flatMap((note) => note.facts.toReversed().map((fact) => ({ note, fact }))),
    ...factsBearingOn(notes, query).filter(
      ({ note, fact }) => (fact.isOwn ?? fact.depth < trimmed) && !always.includes(note),
    ),
  ];
  const taken = new Map<Note, CodexFact[]>();
  let used = estimateTokens(HEADING, rates) + TAG_TOKENS;
  for (const { note, fact } of wanted) {
    const price =
      estimateTokens((taken.has(note) ? '' : `${note.name}:  `) + factText(fact), rates) + 1;
    if (used + price > (always.includes(note) ? most : Math.min(most, tokens))) continue;
    used += price;
    taken.set(note, [...(taken.get(note) ?? []), fact]);
  }
  if (!taken.size) return { parts: [], names: [], tokens: 0 };
  const part = { origin: 'codex', role: 'user', tag: 'codex' } as const;
  const lines = [...taken].map(([{ name, facts }, chosen]) => ({
    ...part,
    id: name,
    text: `${name}:${facts
      .filter((fact) => chosen.includes(fact))
      .map(factText)
      .join('')}`,
  }));
  return {
    parts: [{ ...part, text: HEADING }, ...lines],
    names: lines.map(({ id }) => id),
    tokens: used,
  };
}
