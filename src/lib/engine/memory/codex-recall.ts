// Which notes a turn brings in: those that are pinned, named, or described in other words.
import { memo } from '$lib/base/memo';
import { estimateTokens, type TokenRates } from '$lib/base/tokens';
import { listUnder } from '$lib/base/list-under';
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
/** This many of the best facts lend a share of their score to the others of their turn. */
const LEADS = 20;
const SAME_TURN_SHARE = 0.9;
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

/** For each term, the notes that have it anywhere, and for each node, its facts. */
const indexOf = memo((notes: Note[]) => {
  const [holders, byNode] = [new Map<string, Note[]>(), new Map<string, Listed[]>()];
  for (const note of notes) {
    const terms = [...keysOf(note).flat(), ...note.facts.flatMap((it) => [...termsOfFact(it)])];
    for (const term of new Set(terms)) listUnder(holders, term, note);
    for (const fact of note.facts) listUnder(byNode, fact.node, { note, fact });
  }
  return { holders, byNode };
});

type Scored = Listed & { score: number };

const bestFirst = (a: Scored, b: Scored): number =>
  b.score - a.score || b.fact.depth - a.fact.depth;

function scoreFacts(notes: Note[], text: string): Scored[] {
  const asked = new Set(termsOf(text));
  const matched = new Map<Note, [term: string, worth: number][]>();
  for (const term of asked) {
    const holders = indexOf(notes).holders.get(term) ?? [];
    const rarity = Math.log(1 + (notes.length - holders.length + 0.5) / (holders.length + 0.5));
    for (const note of holders) listUnder(matched, note, [term, rarity]);
  }
  return [...matched].flatMap(([note, terms]) => {
    const keys = keysOf(note);
    const isNamed = keys.some((key) => key.every((term) => asked.has(term)));
    const inName = terms.map(([term]) => keys.some((key) => key.includes(term)));
    return note.facts.map((fact) => ({
      note,
      fact,
      score: terms.reduce(
        (sum, [term, worth], i) => {
          const own = termsOfFact(fact).has(term) ? 1 : SIBLING_WEIGHT;
          return sum + worth * (inName[i] ? NAME_WEIGHT + own / 2 : own);
        },
        isNamed ? KEY_WORTH : 0,
      ),
    }));
  });
}

/** The notes that a text's own words match, best first. */
export function notesMatching(notes: Note[], text: string): Note[] {
  const scored = scoreFacts(notes, text).sort(bestFirst);
  const weakest = (scored[0]?.score ?? 0) * WEAKEST_SHARE;
  return [...new Set(scored.flatMap(({ note, score }) => (score > weakest ? note : [])))];
}

/** A reply has many words, so it brings in only the notes that it names. */
function notesNamedIn(notes: Note[], text: string): Note[] {
  const terms = new Set(termsOf(text));
  const near = new Set([...terms].flatMap((term) => indexOf(notes).holders.get(term) ?? []));
  return [...near].filter((note) => keysOf(note)[0]?.every((term) => terms.has(term)));
}

/** The facts that bear on the player's words, best first, and then those on what the last reply names. */
function factsBearingOn(notes: Note[], { said, lastReply }: NotesRequest): Listed[] {
  const direct = scoreFacts(notes, said).sort(bestFirst);
  const all = new Map(direct.map((each) => [each.fact, each]));
  const reached = new Set<CodexFact>();
  // The player describes one thing and asks about another that came with it.
  for (const { fact: lead, score } of direct.slice(0, LEADS)) {
    for (const { note, fact } of indexOf(notes).byNode.get(lead.node) ?? []) {
      if (fact === lead || reached.has(fact)) continue;
      reached.add(fact);
      all.set(fact, { note, fact, score: (all.get(fact)?.score ?? 0) + score * SAME_TURN_SHARE });
    }
  }
  const weakest = (direct[0]?.score ?? 0) * WEAKEST_SHARE;
  const asked = [...all.values()].filter(({ score }) => score > weakest).sort(bestFirst);
  const atHand = notesNamedIn(notes, lastReply).flatMap((note) =>
    note.facts.toReversed().map((fact) => ({ note, fact })),
  );
  return [...asked, ...atHand];
}

const factText = ({ text, turn }: CodexFact): string => ` ${text} (${turn})`;

export interface NotesRequest {
  notes: Note[];
  /** Their keys. */
  pinned: readonly string[];
  /** How many nodes at the start of the path are not in the history. */
  trimmed: number;
  said: string;
  lastReply: string;
  /** The most for pinned notes, and for all. */
  most: number;
  tokens: number;
  rates: TokenRates;
}

/** A fact whose turn is still in the history is not sent twice, unless the player wrote or pinned it. */
export function recallNotes(request: NotesRequest): {
  parts: PromptPart[];
  names: string[];
  tokens: number;
} {
  const { notes, pinned, trimmed, most, tokens, rates } = request;
  const always = pinned.length ? notes.filter(({ key }) => pinned.includes(key)) : [];
  const wanted = [
    ...always.flatMap((note) => note.facts.toReversed().map((fact) => ({ note, fact }))),
    ...factsBearingOn(notes, request).filter(
      ({ note, fact }) => (fact.isOwn ?? fact.depth < trimmed) && !always.includes(note),
    ),
  ];
  const taken = new Map<Note, CodexFact[]>();
  let used = estimateTokens(HEADING, rates) + TAG_TOKENS;
  for (const { note, fact } of wanted) {
    if (taken.get(note)?.includes(fact)) continue;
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
