// What one device knows of its sync server. None of it is in a backup, and none of it is synced.
import type { RecordKey, TableName } from './records';

/** All that a device needs to join. The sync code is this, as text. */
export interface SyncAccess {
  /** The database's address. */
  address: string;
  user: string;
  password: string;
  /** The random key, in base64. */
  key: string;
  /** Rises with each new key, so that a server restored from before a change is not believed. */
  generation: number;
}

/** Where another device has taken a story that is open on this one. */
export interface Elsewhere {
  storyId: string;
  head: string;
  turn: number;
  /** Both devices had played on. */
  isApart: boolean;
}

export interface SyncState {
  id: 'this';
  access: SyncAccess;
  /** The player has said that they keep a copy of the code. */
  isCodeKept?: boolean;
  /** This device's name on the server, and the count that it last left there. */
  mark: { name: string; count: number };
  /** How far the server's feed had been read when that count was left. */
  since?: string;
  /** How far this device's own feed has been read. Absent until all of the library has been. */
  collected?: number;
  /** What was written under earlier keys is still to be removed from the server. */
  hasOldKeys?: boolean;
  /** How many records were found changed on the server and sent again, until the player has heard. */
  mended?: number;
  elsewhere?: Elsewhere[];
}

export type SyncedTable = Exclude<TableName, 'tombstones'>;

/** One record's document on the server. Flags are numbers, as an index cannot hold `true`. */
export interface SyncRow {
  id: string;
  /** Absent until the document has been read. */
  table?: SyncedTable;
  key?: RecordKey;
  /** The revision last read or written. */
  rev?: string;
  /** The revision that the server's feed last showed. */
  listed?: string;
  /** The record's `seq` and life when the two copies were last the same. */
  seq?: number;
  life?: number;
  pieces?: string[];
  /** Revisions that lost a replication between servers. They are merged, and go at the next write. */
  losers?: string[];
  /** 1 is to be fetched. 2 was fetched, and waits for something else. */
  wanted?: 1 | 2;
  /** To be sent. */
  dirty?: 1;
  /** The feed has not yet shown `rev`, so the server may have lost it. */
  unsure?: 1;
  /** The server's copy was not the one that it had been given. */
  isSuspect?: true;
  /** Why it can be neither read nor written. */
  stuck?: 'damaged' | 'newer' | 'too-large';
}

/** A world or story that is listed here, and whose contents have not all arrived. */
export interface Arriving {
  id: string;
  table: 'worldCards' | 'stories';
  /** How the ids of its contents begin. */
  group: string;
  /** The player is waiting for it. */
  urgent?: 1;
}
