import type { JsonTable } from '$lib/base/json';
import type { StoryNode } from '$lib/engine/story/node';
import type { Draft, Story, StoryRule, Summary } from '$lib/engine/story/story';
import type { Persona, Rule, World } from '$lib/engine/world/types';
import type { Stamped } from './clock';
import type { Connection } from './connection-records';

/** What the library lists. The world itself is a separate record, as it can be megabytes. */
export interface WorldCard extends Stamped {
  id: string;
  /** The id that the world's file gives it. Two worlds may share one. */
  slug: string;
  name: string;
  description?: string;
  cover?: string;
  tags?: string[];
  /** The variables that outlast a story. */
  keeps?: string[];
  /** The ids of the worlds that are its add-ons. */
  uses?: string[];
  updatedAt: number;
  /** The revision of the bundled world that this is a copy of. */
  bundled?: string;
  /** When it went to the bin. */
  deletedAt?: number;
}

export interface WorldRecord extends Stamped {
  id: string;
  world: World;
  /** The creator's YAML, kept for its comments. It can lag `world`: read it through `worldText`. */
  source?: string;
  /** A digest of each part as it was last imported, so that an update knows what was added here. */
  origin?: Record<string, string>;
  /** Files that an edited or deleted part once named. */
  formerFiles?: string[];
  /** The revision of the bundled world that this device copied. Its card may come from another. */
  bundled?: string;
}

export interface WorldVersion extends Stamped {
  worldId: string;
  at: number;
  world: World;
  source?: string;
}

export interface AssetRecord extends Stamped {
  worldId: string;
  /** As the world refers to it: `assets/map.png`. */
  path: string;
  bytes: Uint8Array;
}

/** Derived from a world's cover, and so not among the `Records`. */
export interface Thumbnail {
  worldId: string;
  /** The stored file that it was made from. */
  of: string;
  /** None if the cover cannot be shrunk. */
  bytes?: Uint8Array;
}

/** What the player's stories of a world hand on to the next. */
export interface KeptRecord extends Stamped {
  worldId: string;
  values: JsonTable;
}

export interface StoryRecord extends Story, Stamped {
  deletedAt?: number;
  /** Rules that were imported with it, and that no other story sees. */
  ownRules?: StoryRule[];
  /** The heads that two devices reached while apart, until the player has heard of it. */
  apart?: string[];
}

/** A node needs no clock: it only gains revisions. */
export interface NodeRecord extends StoryNode {
  storyId: string;
  seq?: number;
  /** It holds the place of a damaged node, and gives way to any other copy. */
  standIn?: true;
}

export type SummaryRecord = Summary & Stamped;
export type DraftRecord = Partial<Draft> & Stamped & { storyId: string };
export type PersonaRecord = Persona & Stamped & { id: string; slug?: string };
export type ConnectionRecord = Connection & Stamped;

export interface RuleRecord extends Omit<Rule, 'id'>, Stamped {
  /** A bundled rule's slug, if this is the player's edit of that rule. */
  id: string;
  slug: string;
  /** The pack that it came in. */
  pack?: string;
}

export interface SettingRecord extends Stamped {
  name: string;
  value: unknown;
}

/** A record that could not be read, kept exactly as it was found. */
export interface SetAsideRecord extends Stamped {
  id: string;
  /** What it was, for the player. */
  name: string;
  record: unknown;
}

/** The records that backups hold, by table. Keys are not among them. */
export interface Records {
  worldCards: WorldCard;
  worlds: WorldRecord;
  worldVersions: WorldVersion;
  assets: AssetRecord;
  kept: KeptRecord;
  stories: StoryRecord;
  nodes: NodeRecord;
  summaries: SummaryRecord;
  drafts: DraftRecord;
  personas: PersonaRecord;
  rules: RuleRecord;
  connections: ConnectionRecord;
  settings: SettingRecord;
  setAside: SetAsideRecord;
  tombstones: Tombstone;
}

export type TableName = keyof Records;
export type ClockedTable = Exclude<TableName, 'nodes' | 'tombstones'>;
export type RecordKey = string | [string, string | number];
export type Contents = { [Name in TableName]: Records[Name][] };

/** What is left of an erased record. A world's or a story's stands for all that was its own. */
export interface Tombstone extends Stamped {
  table: ClockedTable;
  key: RecordKey;
}

/** The one record about this device. */
export interface DeviceRecord {
  id: 'this';
  /** Its name in stamps. */
  writer: string;
  /** The last place taken in its feed of changes. */
  seq: number;
  /** How many turns were played, and how many edits made, on it in all. */
  turns: number;
  edits: number;
  createdAt: number;
}
