// What is known of a world that add-ons have joined. To the rest of the engine it is any world.
import type { AddOnUse, Rewrite, World } from './types';

/** An add-on's own world, wherever it was found. */
export interface AddOnSource {
  /** Its id in the library, or a kit's. */
  id: string;
  world: World;
  isKit?: boolean;
  /** Absent until the player has said. */
  runsCode?: boolean;
}

/** By `sourceKey`. */
export type AddOnSources = ReadonlyMap<string, AddOnSource>;
export const NO_SOURCES: AddOnSources = new Map();

export const sourceKey = ({ from, id }: AddOnUse): string => from ?? id;

/** An id that an add-on has in common with what was there before it. */
export interface IdClash {
  kind: 'variable' | 'action' | 'member';
  id: string;
  /** The name of the world or add-on that has it. */
  holder: string;
  /** False for variables that hold different sorts of value. */
  canShare: boolean;
}

export interface AddOn {
  /** Its parts' ids begin with this, and its values are stored under it. */
  key: string;
  name: string;
  use: AddOnUse;
  source?: AddOnSource;
  /** What brought it: the world, the story or another add-on. */
  cameWith: 'world' | 'story' | { key: string; name: string };
  standing: 'on' | 'off' | 'missing' | 'clashing';
  /** Those that are not settled. */
  clashes: IdClash[];
}

export interface Joined {
  host: World;
  addOns: AddOn[];
  sources: AddOnSources;
}

/** Whose values a story's variables are. The host's key is empty. */
export interface Owners {
  /** The add-ons that are on. */
  keys: ReadonlySet<string>;
  byVariable: ReadonlyMap<string, string>;
  shared: ReadonlySet<string>;
}

export const joinedWorlds = new WeakMap<World, Joined>();
/** By a world's `variables`, which a copy of the world under another id still has. */
export const variableOwners = new WeakMap<World['variables'], Owners>();
/** Those of add-ons whose code is not allowed. What they write is drawn, and never run. */
export const inertRewrites = new WeakSet<Rewrite>();

/** A world as it is stored, without its add-ons. */
export const hostOf = (world: World): World => joinedWorlds.get(world)?.host ?? world;

export const addOnsOf = (world: World): AddOn[] => joinedWorlds.get(world)?.addOns ?? [];

/** Where an add-on's files are, to the world that it joins and in an export. */
export const addOnFolder = (key: string): string =>
  `assets/add-ons/${encodeURIComponent(key).replace(/[.%!'()*~]/g, '_')}/`;
