// The codex of a path: what its summaries' calls noted, folded into one note for each subject.
import { memo } from '$lib/base/memo';
import { fold, slug } from '$lib/base/text';
import { variableName } from '../state/targets';
import type { Fact, Noted, NoteEdit, NoteKind } from '../story/codex';
import type { StoryNode } from '../story/node';
import type { Witnesses } from '../story/witnesses';
import type { World } from '../world/types';
import type { PlacedSummary } from './summaries';

export interface CodexFact extends Fact {
  witnesses?: Witnesses;
  /** The player wrote it. */
  isOwn?: true;
  /** For one that a newer fact replaced: the names of those who missed that, and are still sent this. */
  believedBy?: string[];
}

export interface Note {
  key: string;
  kind: NoteKind;
  name: string;
  aliases: string[];
  /** Oldest first. */
  facts: CodexFact[];
}

export const noteKey = (name: string): string =>
  slug(fold(name).replace(/^(?:the|an?) /, '')) || fold(name);

/** What a codex is folded from. */
export interface CodexSources {
  world: World;
  /** The player's name. */
  player: string;
  /** One list for each summary, earliest first. */
  noted: Noted[][];
  edits: NoteEdit[];
}

export function codexSources(
  base: Pick<CodexSources, 'world' | 'player'>,
  path: readonly StoryNode[],
  placed: PlacedSummary[],
  edits: NoteEdit[] = [],
): CodexSources {
  return {
    ...base,
    noted: placed.flatMap(({ summary: { notes }, isStale }) => (notes && !isStale ? [notes] : [])),
    edits: edits.filter(({ node, depth }) => path[depth]?.id === node),
  };
}

const variableKeys = memo(
  ({ variables }: World) =>
    new Set(
      Object.entries(variables).flatMap(([id, it]) => [id, variableName(id, it)].map(noteKey)),
    ),
);

/** A value that the game keeps is in every prompt as it is now, and a note could only contradict it. */
function isVariable({ world, player }: CodexSources, key: string, { topic }: Fact): boolean {
  const isPlayer = [noteKey(player), 'player', 'you'].includes(key);
  const about = noteKey(topic);
  return [key, `${key}-${about}`, isPlayer ? about : key].some((it) => variableKeys(world).has(it));
}

function applyEdit(
  note: Note,
  { node, depth, turn, topic, text, witnesses, isPast }: NoteEdit,
): void {
  if (topic === undefined) {
    note.facts = note.facts.filter((fact) => fact.isOwn ?? fact.depth > depth);
    return;
  }
  note.facts = note.facts.filter(
    (fact) => fact.isOwn ?? (fact.topic !== topic || fact.depth > depth),
  );
  const isReplaced = isPast && note.facts.some((it) => it.topic === topic && it.depth > depth);
  if (text && !isReplaced)
    note.facts.push({ node, depth, turn, topic, text, witnesses, isOwn: true });
}

/** The notes made of what passes `mayRead`. One who missed a newer fact goes on believing the older. */
export function foldCodex(
  sources: CodexSources,
  mayRead: (witnesses: Witnesses) => boolean = () => true,
): Note[] {
  const notes = new Map<string, Note>();
  const noteOn = ({ name, kind }: Pick<Noted, 'name' | 'kind'>): Note => {
    const key = noteKey(name);
    const note = notes.get(key) ?? { key, kind, name, aliases: [], facts: [] };
    notes.set(key, note);
    return note;
  };
  for (const noted of sources.noted.flat()) {
    const { witnesses } = noted;
    if (!mayRead(witnesses)) continue;
    const note = noteOn(noted);
    note.aliases = [...new Set([...note.aliases, ...noted.aliases])];
    for (const fact of noted.facts) {
      const isOlder = (old: Fact): boolean =>
        old.text === fact.text || (old.topic === fact.topic && old.depth < fact.depth);
      if (!isVariable(sources, note.key, fact))
        note.facts = [...note.facts.filter((old) => !isOlder(old)), { ...fact, witnesses }];
    }
  }
  for (const edit of sources.edits)
    if (!edit.text || mayRead(edit.witnesses)) applyEdit(noteOn(edit), edit);
  for (const { facts } of notes.values()) facts.sort((a, b) => a.depth - b.depth);
  return [...notes.values()].filter(({ facts }) => facts.length);
}

/** All that anyone is sent: the whole codex, with the older facts that some of the cast still believe. */
export function withBeliefs(whole: Note[], readers: [name: string, notes: Note[]][]): Note[] {
  const notes = new Map(whole.map((note) => [note.key, { ...note, facts: [...note.facts] }]));
  for (const [name, theirs] of readers)
    for (const { key, facts, ...about } of theirs) {
      const note = notes.get(key) ?? { ...about, key, facts: [] };
      notes.set(key, note);
      for (const fact of facts) {
        const listed = note.facts.find(({ text }) => text === fact.text);
        if (listed) listed.believedBy?.push(name);
        else note.facts.push({ ...fact, believedBy: [name] });
      }
      note.facts.sort((a, b) => a.depth - b.depth);
    }
  return [...notes.values()];
}

const isSameList = <Item>(a: Item[], b: Item[]): boolean =>
  a.length === b.length && a.every((item, i) => item === b[i]);

/** Each reader's last codex. It is folded afresh only when a summary or an edit has come or gone. */
export class CodexCache {
  private readonly last = new Map<string, { sources: CodexSources; notes: Note[] }>();

  read(reader: string, sources: CodexSources, mayRead?: (witnesses: Witnesses) => boolean): Note[] {
    const last = this.last.get(reader);
    const isSame =
      last?.sources.world === sources.world &&
      last.sources.player === sources.player &&
      isSameList(last.sources.noted, sources.noted) &&
      isSameList(last.sources.edits, sources.edits);
    const notes = isSame ? last.notes : foldCodex(sources, mayRead);
    this.last.set(reader, { sources, notes });
    return notes;
  }
}
