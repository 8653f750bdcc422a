import type { JsonTable } from '$lib/base/json';
import type { Ending } from '../state/game-state';
import type { Directive, Write } from '../state/operation';
import type { AudioCue, NoticeStyle } from '../world/types';
import type { Ruling } from './ruling';

export interface Notice {
  text: string;
  style: NoticeStyle;
}

export interface EntryRecord {
  id: string;
  reason: 'key' | 'condition' | 'sticky' | 'always' | 'over budget' | 'lost draw';
  key?: string;
}

/** What was sent. Always-on entries of the system message follow from the state, so are not listed. */
export interface PromptRecord {
  entries: EntryRecord[];
  /** What the macros and templates of its entries set. */
  writes?: Directive[];
  /** Estimated. */
  tokens: number;
  budget: number;
  /** How many nodes at the start of the path were left out of the history. */
  trimmed: number;
  /** The names of the active rules, in order. */
  rules?: string[];
  /** The last node that the summary covered. */
  summary?: string;
  /** The turns that passages were recalled from. */
  recalled?: number[];
  /** The names of the codex's notes that were sent. */
  notes?: string[];
  /** How many passages were recalled from lore that did not fit whole. */
  recalledLore?: number;
  /** The share of this prompt that repeated the start of the last one, and what ended the repeat. */
  repeat?: { share: number; brokenBy?: { origin: string; id?: string } };
}

/** The record of one node: what was sent, what changed, what was refused, and why. */
export interface Trace {
  writes: Write[];
  /** `event` is kept for behaviors with code, which runs when their chain has ended. */
  fired: { id: string; event?: JsonTable }[];
  notices: Notice[];
  /** Expressions that failed, and chains that were cut short. */
  faults: string[];
  ending?: Ending;
  rulings?: Ruling[];
  /** What the narrator was told that this turn would bring, a line each. */
  coming?: string[];
  /** Directives that were dropped, because an action had already made their change. */
  counted?: string[];
  /** Where the reply disagrees with the books, in plain words for the player. */
  untrue?: string[];
  /** The same, as a retelling is told it. */
  facts?: string[];
  /** How many of the writes came before the prompt, which reported them. */
  told?: number;
  prompt?: PromptRecord;
  /** What behaviors' code asked to send as the player, after the move. */
  says?: string[];
  audio?: AudioCue[];
  pictures?: string[];
  speaker?: string;
  face?: string;
}

export function emptyTrace(): Trace {
  return { writes: [], fired: [], notices: [], faults: [] };
}

export function wasSent({ reason }: EntryRecord): boolean {
  return reason !== 'over budget' && reason !== 'lost draw';
}
