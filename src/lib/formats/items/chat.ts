import type { JsonTable } from '$lib/base/json';
import type { GameState } from '$lib/engine/state/game-state';

export interface Swipe {
  text: string;
  /** MVU's state after it. */
  values?: JsonTable;
  thinking?: string;
}

export interface ChatMessage {
  byPlayer: boolean;
  /** The character who speaks it. */
  speaker?: string;
  /** In one of our own exports: the names of those who witnessed it. */
  witnesses?: string[];
  whisper?: true;
  /** Shown, but kept from the prompt. */
  hidden: boolean;
  at?: number;
  swipes: Swipe[];
  chosen: number;
}

export interface ChatLog {
  name: string;
  player?: string;
  character?: string;
  /** Those who speak in a group chat. */
  cast?: string[];
  /** The Author's Note. */
  note?: string;
  /** The chat's own variables, as they were at its end. */
  values: JsonTable;
  messages: ChatMessage[];
  /** Where one of our own exports ended, if it has not been played on since. */
  lastState?: Partial<GameState>;
}
