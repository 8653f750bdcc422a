import type { Json, JsonTable } from '$lib/base/json';
import { findMember } from '../state/cast';
import type { GameState } from '../state/game-state';
import type { Directive } from '../state/operation';
import type { Patch } from '../state/patch';
import type { Effect, World } from '../world/types';
import type { Attempt } from './ruling';
import type { Trace } from './trace';

export interface TrackingAnswer {
  values: Record<string, Json>;
  reasons?: Record<string, string>;
  /** The values whose change was dropped, because its quotation was not in the reply. */
  unquoted?: string[];
}

/** Absent from a reply when tracking was off. It has both when only a continuation went untracked. */
export type Tracking = TrackingAnswer | { failed: string } | (TrackingAnswer & { failed: string });

/** One model call. */
export interface Usage {
  job: 'referee' | 'reply' | 'tracking' | 'retelling' | 'closing' | 'summary' | 'aside' | 'code';
  model: string;
  /** All input tokens, the cached ones included. */
  input: number;
  cached: number;
  output: number;
  /** US dollars, where prices are known. */
  cost?: number;
}

export interface OpeningInput {
  kind: 'opening';
  opening: string;
  /** To the start form, by question. Absent until the player has filled it in. */
  answers?: JsonTable;
  /** What world code had written and switched before it chose this opening. */
  carried?: { writes: Directive[]; effects: Effect[] };
  /** Where the story stood when world code chose it. Undo returns there. */
  from?: string;
}

interface MoveInput {
  /** It belongs to the same press as the node before it, so the two are undone and redone as one. */
  joined?: true;
  /** The faces that a script fixed for its first dice. */
  dice?: number[];
}

export interface ReplyInput extends MoveInput {
  kind: 'reply';
  /** Empty when the narrator was asked to go on unprompted. */
  said: string;
  /** The reply as the model wrote it, or as the player edited it, directives included. */
  raw: string;
  tracking?: Tracking;
  /** Directives that a continuation wrote again. Each counts once. */
  repeats?: string[];
  /** What the words were read as. Absent if they named no action. */
  attempts?: Attempt[];
  /** The engine asked for it in place of a false telling, which is its sibling. */
  retold?: true;
  /** Prose that follows the reply, and brings it to an ending that the narrator was not told of. */
  closing?: string;
  /** The member of the cast who answered. Absent for the narrator. */
  speaker?: string;
  /** No one but the speaker witnessed it. */
  whisper?: true;
  /** Another answer in the turn of the reply before it. The world's clock does not move. */
  follows?: true;
}

export interface ActionInput extends MoveInput {
  kind: 'action';
  /** An action's id, or the seconds of a clock that ticked. */
  action: string | { clock: number };
  params?: JsonTable;
}

export interface CastChange {
  member: string;
  away?: boolean;
  muted?: boolean;
}

export interface CorrectionInput extends MoveInput {
  kind: 'correction';
  source: 'player' | 'code';
  writes: Directive[];
  /** What world code does besides writing: switches, one-off context, audio. */
  effects?: Effect[];
  cast?: CastChange;
  /** No behavior hears of the writes. */
  quiet?: boolean;
  /** In a story of format 1, the behavior whose code made the writes. */
  behavior?: string;
}

export type NodeInput = OpeningInput | ReplyInput | ActionInput | CorrectionInput;

/** What the player has marked on a node. A hidden message is shown, but never sent to the model. */
export interface Marks {
  isSaidHidden?: boolean;
  isTextHidden?: boolean;
  isBookmarked?: boolean;
}

/** What can be revised of a node: its prose, the reply as written, the player's words and their marks. */
export interface Wording extends Marks {
  text: string;
  raw?: string;
  said?: string;
  closing?: string;
}

/** One edit of a node. It holds only the parts that it changed. */
export interface Revision extends Partial<Wording> {
  id: string;
  /** Orders a node's revisions. It is later than any that its maker had seen. */
  at: number;
  /** The story's head when it was made. Undo takes it back from there. */
  head: string;
  /** How often it was undone or redone. Odd means undone; in a merge, the higher stands. */
  flips?: number;
  flippedAt?: number;
}

export interface StoryNode extends Marks {
  id: string;
  /** Null for an opening. */
  parent: string | null;
  /** How many nodes lie before it on its path. */
  depth: number;
  /** When it was made, in milliseconds. It also orders siblings. */
  at: number;
  /** The time that its step was given, where that is not `at`. */
  now?: number;
  input: NodeInput;
  /** The prose, with no directives. Empty for an action or a correction. */
  text: string;
  /** Turns the parent's state into this node's. An opening's applies to `emptyState()`. */
  patch: Patch;
  /** The state as a patch on its opening's, kept now and then so that loading need not read every node. */
  checkpoint?: { root: string; patch: Patch };
  /** The whole state, which format 1 kept in place of a checkpoint. */
  snapshot?: GameState;
  trace: Trace;
  /** The ids of the cast who were there. Absent where the story had no cast. */
  witnesses?: string[];
  /** A stopped or cut reply. The directives of its unfinished part wait. */
  unfinished?: true;
  /** Why it was cut, for the player. */
  cause?: string;
  /** The prose was edited after its directives applied. */
  edited?: true;
  /** Every edit, oldest first. `text` and `input` are as these leave them. */
  revisions?: Revision[];
  /** The wording before any revision. */
  original?: Wording & { edited?: true };
  /** A sibling that this one completes or renews. That one is offered only if play went on from it. */
  replaces?: string;
  /** It came hidden from the model, in an imported chat. A mark outranks this. */
  unsent?: true;
  thinking?: string;
  usage?: Usage[];
}

export type ReplyNode = StoryNode & { input: ReplyInput };

export function isJoined({ input }: StoryNode): boolean {
  return input.kind !== 'opening' && input.joined === true;
}

/** The first node of the newest move on a path. */
export function lastMove(path: readonly StoryNode[]): StoryNode | undefined {
  return path.findLast((node) => !isJoined(node));
}

export function isReply(node: StoryNode): node is ReplyNode {
  return node.input.kind === 'reply';
}

/** Whether it begins a turn, as a further answer in one does not. */
export const isTurn = (node: StoryNode): boolean => isReply(node) && !node.input.follows;

/** The name of the member of the cast whose message it is. Given their world, it is today's name. */
export function memberName({ input, trace }: StoryNode, world?: World): string | undefined {
  if (input.kind === 'opening')
    return world?.cast?.find(({ name }) => name === trace.speaker)?.name;
  const id = input.kind === 'reply' ? input.speaker : undefined;
  return id && ((world && findMember(world, id)?.name) ?? trace.speaker ?? id);
}

/** A node's prose, with its closing. */
export function proseOf(node: StoryNode): string {
  const closing = isReply(node) && node.input.closing;
  return closing ? `${node.text}\n\n${closing}`.trim() : node.text;
}
