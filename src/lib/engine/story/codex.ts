// The codex as it is stored: what each summary's call noted, and what the player made of it.
import type { Witnesses } from './witnesses';

export const NOTE_KINDS = ['person', 'place', 'thing', 'promise'] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

/** The node that something came from. */
export interface Origin {
  node: string;
  depth: number;
  turn: number;
}

export interface Fact extends Origin {
  /** A word for what it is about. A newer fact on a note's topic replaces an older one. */
  topic: string;
  text: string;
}

/** What one stretch of turns established about one subject. */
export interface Noted {
  kind: NoteKind;
  name: string;
  aliases: string[];
  facts: Fact[];
  witnesses?: Witnesses;
}

/** The player's change to a note. It holds on every path through the node of the fact that it changed. */
export interface NoteEdit extends Origin, Pick<Noted, 'kind' | 'name' | 'witnesses'> {
  id: string;
  /** The fact that it replaces. With none, it deletes all that was noted up to its node. */
  topic?: string;
  /** The fact was out of date already, so a newer one replaces these words too. */
  isPast?: true;
  /** Empty to delete the fact. */
  text: string;
}
