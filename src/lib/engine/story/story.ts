import type { JsonTable } from '$lib/base/json';
import type { AddOnUse, Rule } from '../world/types';
import type { Noted, NoteEdit } from './codex';
import type { StoryNode } from './node';

export interface ModelChoice {
  connection: string;
  model: string;
}

/** What belongs to a whole story rather than to a node, and so survives undo. */
export interface Story {
  id: string;
  /** The world's id in the library, which is not its slug. */
  worldId: string;
  name: string;
  /** The name follows the first move, until the player gives it one. */
  isAutoNamed?: true;
  seed: number | string;
  /** The newest node of the path being played. Null until the opening is made. */
  head: string | null;
  createdAt: number;
  updatedAt: number;
  /** The turn and the last words at the head, so that a list of stories loads no nodes. */
  turn: number;
  preview: string;
  /** What earlier stories in this world had left in the variables that `keep`, when it began. */
  kept?: JsonTable;
  personaId?: string;
  /** The ends of the branches last played, newest first, so that Redo returns to them. */
  trail?: string[];
  /** Each rule's `uid`, in activation order. */
  rules: string[];
  /** Its own add-ons, and how it adjusts its world's. */
  addOns?: AddOnUse[];
  model?: ModelChoice;
  /** False switches Precise tracking off. */
  tracking?: boolean;
  /** False stops a false telling from being asked for again. */
  retelling?: boolean;
  /** False stops summaries from being written. */
  summaries?: boolean;
  /** The author's note, sent near the end of every prompt. */
  note?: string;
  /** How long the player would like replies to be. */
  replyLength?: 'short' | 'long';
  /** Facts that the player pinned. They are always sent. */
  pins?: string[];
  /** The player's changes to the codex, and the keys of the notes that are always sent. */
  noteEdits?: NoteEdit[];
  pinnedNotes?: string[];
  /** Text attached with `/world attach_lore`. */
  attachedLore?: string[];
  /** Calls that belong to no node: summaries and world code. Summed by job and model. */
  usage?: NonNullable<StoryNode['usage']>;
}

export interface SummaryPart {
  text: string;
  /** Ids of the cast. Absent for what happened before the story had one. */
  witnesses?: string[];
}

/** What was trimmed, retold. It serves every path through the last node that it covers. */
export interface Summary {
  storyId: string;
  lastNode: string;
  text: string;
  edited?: true;
  /** A hash of the edited text under it when it was written. If that differs now, it is stale. */
  edits?: number;
  /** In a story with a cast, the text again, cut where the witnesses change. */
  parts?: SummaryPart[];
  /** What the turns since the summary before it established. Absent if they were not read for that. */
  notes?: Noted[];
  /** The player asked for it before its turns were trimmed, so it stands in for earlier ones. */
  early?: true;
}

/** A rule as a story refers to it. One that is bundled, or from a script, has its slug as `uid`. */
export type StoryRule = Rule & { uid: string };

/** Who is to answer the next message: ids of the cast, or the narrator. */
export interface Casting {
  speakers?: string[];
  whisper?: boolean;
}

export interface Draft {
  /** What is typed in the composer. */
  text: string;
  /** Words that were sent, kept until a saved reply holds them. */
  sent?: { said: string; parent: string; at: number };
  /** What is typed in the story's other boxes, by name: a message's editor, a question, a hint. */
  boxes?: Record<string, string>;
  /** It is kept with the words, so that a reload cannot turn a whisper into speech. */
  casting?: Casting;
  /** What a suggestion took the place of. */
  replaced?: string;
  /** Where the reader left off, if not at the end: a node, and pixels into it. It holds until the story moves from `head`. */
  place?: { head: string; node: string; offset: number };
}

/** Where a story is kept. A call is one transaction. */
export interface StoryStore {
  /** Writes only the fields given, so that it cannot undo what another tab changed. */
  save(storyId: string, changes: Partial<Story>, nodes: StoryNode[]): Promise<void>;
  saveDraft(storyId: string, draft: Draft): Promise<void>;
  saveSummaries(saved: Summary[], dropped: Summary[]): Promise<void>;
}

export function newStory(
  base: Pick<Story, 'id' | 'worldId' | 'name' | 'seed'> & Partial<Story>,
  now: number,
): Story {
  return { head: null, createdAt: now, updatedAt: now, turn: 0, preview: '', rules: [], ...base };
}
