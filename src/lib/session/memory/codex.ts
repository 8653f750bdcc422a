// The player's side of the codex. Their changes belong to the story, so no summary can overwrite them.
import {
  codexSources,
  noteKey,
  withBeliefs,
  type CodexFact,
  type CodexSources,
  type Note,
} from '$lib/engine/memory/codex';
import { summariesOn, type PlacedSummary } from '$lib/engine/memory/summaries';
import { playerName } from '$lib/engine/state/player';
import type { NoteEdit } from '$lib/engine/story/codex';
import type { StoryNode } from '$lib/engine/story/node';
import { hasSeen } from '$lib/engine/story/witnesses';
import type { OpenStory } from '../core/open-story';

export function sourcesOf(
  open: OpenStory,
  path: readonly StoryNode[],
  placed: PlacedSummary[],
): CodexSources {
  const { world, story } = open;
  return codexSources({ world, player: playerName(open) }, path, placed, story.noteEdits);
}

/** Every note on the path being played, whoever witnessed it or still believes it. */
export function readCodex(open: OpenStory): Note[] {
  const { world, path, memory, state } = open;
  const sources = sourcesOf(open, path, summariesOn(path, memory.summaries));
  return withBeliefs(
    memory.codices.read('player', sources),
    (world.cast ?? []).map((member) => [
      member.name,
      memory.codices.read(
        JSON.stringify(['player', member.id, state.firstCast]),
        sources,
        (witnesses) => hasSeen(member, witnesses, state),
      ),
    ]),
  );
}

function editOf(
  { key, kind, name }: Note,
  fact: CodexFact,
  text: string,
  topic?: string,
): NoteEdit {
  const { node, depth, turn, witnesses } = fact;
  const id = JSON.stringify([key, node, topic]);
  const optional = { ...(topic !== undefined && { topic }), ...(witnesses && { witnesses }) };
  return {
    id,
    kind,
    name,
    node,
    depth,
    turn,
    text,
    ...optional,
    ...(fact.believedBy && { isPast: true }),
  };
}

/** Puts the player's words in a fact's place. With none, it deletes the fact. */
export function correctFact(
  open: OpenStory,
  note: Note,
  fact: CodexFact,
  text: string,
): Promise<void> {
  const edit = editOf(note, fact, text.trim(), fact.topic);
  const others = open.story.noteEdits?.filter(({ id }) => id !== edit.id) ?? [];
  return open.update({ noteEdits: [...others, edit] });
}

/** What later turns establish about its subject begins a new note. */
export function deleteNote(open: OpenStory, note: Note): Promise<void> {
  const { noteEdits = [], pinnedNotes } = open.story;
  const newest = note.facts.at(-1);
  if (!newest) return Promise.resolve();
  const edit = editOf(note, newest, '');
  const isGone = ({ id, name, node, text }: NoteEdit): boolean =>
    id === edit.id ||
    (text !== '' && noteKey(name) === note.key && note.facts.some((fact) => fact.node === node));
  return open.update({
    noteEdits: [...noteEdits.filter((old) => !isGone(old)), edit],
    ...(pinnedNotes && { pinnedNotes: pinnedNotes.filter((key) => key !== note.key) }),
  });
}

export function pinNote(open: OpenStory, { key }: Note, isPinned: boolean): Promise<void> {
  const others = open.story.pinnedNotes?.filter((other) => other !== key) ?? [];
  return open.update({ pinnedNotes: isPinned ? [...others, key] : others });
}
