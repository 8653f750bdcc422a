import Dexie, { type Table } from 'dexie';
import type { KeyRecord } from './connection-records';
import type {
  AssetRecord,
  ConnectionRecord,
  DeviceRecord,
  DraftRecord,
  KeptRecord,
  NodeRecord,
  PersonaRecord,
  RuleRecord,
  SetAsideRecord,
  SettingRecord,
  RecordKey,
  StoryRecord,
  SummaryRecord,
  Thumbnail,
  Tombstone,
  WorldCard,
  WorldRecord,
  WorldVersion,
} from './records';
import type { Arriving, SyncRow, SyncState } from './sync-records';

export class Database extends Dexie {
  declare worldCards: Table<WorldCard, string>;
  declare worlds: Table<WorldRecord, string>;
  declare worldVersions: Table<WorldVersion, [string, number]>;
  declare assets: Table<AssetRecord, [string, string]>;
  declare thumbnails: Table<Thumbnail, string>;
  declare kept: Table<KeptRecord, string>;
  declare stories: Table<StoryRecord, string>;
  declare nodes: Table<NodeRecord, [string, string]>;
  declare summaries: Table<SummaryRecord, [string, string]>;
  declare drafts: Table<DraftRecord, string>;
  declare personas: Table<PersonaRecord, string>;
  declare rules: Table<RuleRecord, string>;
  declare connections: Table<ConnectionRecord, string>;
  declare keys: Table<KeyRecord, string>;
  declare setAside: Table<SetAsideRecord, string>;
  declare settings: Table<SettingRecord, string>;
  declare tombstones: Table<Tombstone, [string, RecordKey]>;
  declare device: Table<DeviceRecord, string>;
  declare sync: Table<SyncState, string>;
  declare syncRows: Table<SyncRow, string>;
  declare arriving: Table<Arriving, string>;

  constructor(name = 'taleloom') {
    super(name);
    // A released version is never edited: a change is a new version with an upgrade and a test.
    this.version(1).stores({
      worldCards: 'id',
      worlds: 'id',
      worldVersions: '[worldId+at]',
      assets: '[worldId+path]',
      stories: 'id, worldId',
      nodes: '[storyId+id]',
      summaries: '[storyId+lastNode]',
      drafts: 'storyId',
      personas: 'id',
      rules: 'id',
      connections: 'id',
      keys: 'connectionId',
      settings: 'name',
      setAside: 'id',
    });
    this.version(2)
      .stores({
        worldCards: 'id, slug, seq',
        worlds: 'id, seq, clock.clashed',
        worldVersions: '[worldId+at], seq',
        assets: '[worldId+path], seq, clock.clashed, [path+worldId+seq]',
        thumbnails: 'worldId',
        kept: 'worldId, seq',
        stories: 'id, worldId, seq, clock.clashed',
        nodes: '[storyId+id], [storyId+depth], [storyId+seq]',
        summaries: '[storyId+lastNode], seq, clock.clashed',
        drafts: 'storyId, seq, clock.clashed',
        personas: 'id, seq, clock.clashed',
        rules: 'id, seq, clock.clashed',
        connections: 'id, seq, clock.clashed',
        settings: 'name, seq, clock.clashed',
        setAside: 'id, seq',
        tombstones: '[table+key], seq',
        device: 'id',
        sync: 'id',
        syncRows: 'id, [table+key], wanted, dirty, unsure, stuck',
        arriving: 'id, group, urgent',
      })
      .upgrade(async (transaction) => {
        const { upgradeFormat1 } = await Dexie.waitFor(import('./upgrade'));
        await upgradeFormat1(transaction);
      });
  }
}

export const db = new Database();
