import type { Json } from '$lib/base/json';

export interface Instruction {
  text: string;
  /** How many more replies it lasts. Absent: until removed. */
  turns?: number;
}

export interface Ending {
  name: string;
  text?: string;
}

/** Counted in messages: the entry stays before `stickyUntil`, then rests before `restUntil`. */
export interface LoreTimer {
  stickyUntil: number;
  restUntil: number;
}

/** Everything that belongs to a node. It is plain JSON, and never mutated once a step ends. */
export interface GameState {
  /** By id. Variables that the world no longer declares stay here, unread. */
  variables: Record<string, Json>;
  /** Replies so far. */
  turn: number;
  opening: string;
  /** The random generator's state. */
  dice: number;
  /** What was switched on or off in play, by `kind:id`. */
  switches: Record<string, boolean>;
  instructions: Record<string, Instruction>;
  /** One-off context, waiting for the next prompt. */
  context: string[];
  /** Kept only for behaviors with a cooldown or a most number of fires. */
  fires: Record<string, { count: number; turn: number }>;
  loreTimers: Record<string, LoreTimer>;
  ending?: Ending;
  /** The story's first members, who count as witnesses of the nodes before this depth. */
  firstCast?: { ids: string[]; depth: number };
  /** The members whom the player has sent away, and those who answer only when picked. */
  away?: string[];
  muted?: string[];
  /** Instructions and one-off context that quote what only some may know. */
  keptTexts?: { text: string; knownTo: string[] }[];
  /** The looping tracks that cues have started, with the volume that a cue gave them. */
  playing: Record<string, { volume?: number }>;
  /** The background that a cue chose. */
  background?: string;
  /** For each former id of a variable or field, the id that its value is stored under. */
  renamed?: Record<string, string>;
  /** By path: values that today's world has no place for, in case it has one again. */
  setAside?: Record<string, Json>;
  /** For each add-on that has ever joined, the variables that hold its values. */
  addOns?: Record<string, string[]>;
}

export function emptyState(dice = 0): GameState {
  return {
    variables: {},
    turn: 0,
    opening: '',
    dice,
    switches: {},
    instructions: {},
    context: [],
    fires: {},
    loreTimers: {},
    playing: {},
  };
}
