import type { StoryNode } from '$lib/engine/story/node';
import type { Story } from '$lib/engine/story/story';
import type { Persona, Rule, World } from '$lib/engine/world/types';

/** What the library lists. The world itself is a separate record, as it can be megabytes. */
export interface WorldCard {
  id: string;
  name: string;
  description?: string;
  cover?: string;
  updatedAt: number;
  /** The revision of the bundled world that this is a copy of. */
  bundled?: string;
  /** When it went to the bin. */
  deletedAt?: number;
}

export interface WorldRecord {
  id: string;
  world: World;
  /** The creator's YAML, kept for its comments. It can lag `world`: read it through `worldText`. */
  source?: string;
}

export interface WorldVersion {
  worldId: string;
  at: number;
  world: World;
  source?: string;
}

export interface AssetRecord {
  worldId: string;
  /** As the world refers to it: `assets/map.png`. */
  path: string;
  bytes: Uint8Array;
}

export type StoryRecord = Story & { deletedAt?: number };
export type NodeRecord = StoryNode & { storyId: string };

export interface Draft {
  storyId: string;
  /** What is typed in the composer. */
  text: string;
  /** Words that were sent, kept until a saved reply holds them. */
  sent?: { said: string; parent: string; at: number };
}

export type PersonaRecord = Persona & { id: string };

export type RuleRecord = Rule & {
  /** The pack that it came in. */
  pack?: string;
};

export interface SettingRecord {
  name: string;
  value: unknown;
}

/** A record that could not be read, kept exactly as it was found. */
export interface SetAsideRecord {
  id: string;
  /** What it was, for the player. */
  name: string;
  record: unknown;
}
