import Dexie, { type Table } from 'dexie';
import type { Summary } from '$lib/engine/story/story';
import type { Connection, KeyRecord } from './connection-records';
import type {
  AssetRecord,
  Draft,
  NodeRecord,
  PersonaRecord,
  RuleRecord,
  SetAsideRecord,
  SettingRecord,
  StoryRecord,
  WorldCard,
  WorldRecord,
  WorldVersion,
} from './records';

export class Database extends Dexie {
  declare worldCards: Table<WorldCard, string>;
  declare worlds: Table<WorldRecord, string>;
  declare worldVersions: Table<WorldVersion, [string, number]>;
  declare assets: Table<AssetRecord, [string, string]>;
  declare stories: Table<StoryRecord, string>;
  declare nodes: Table<NodeRecord, [string, string]>;
  declare summaries: Table<Summary, [string, string]>;
  declare drafts: Table<Draft, string>;
  declare personas: Table<PersonaRecord, string>;
  declare rules: Table<RuleRecord, string>;
  declare connections: Table<Connection, string>;
  declare keys: Table<KeyRecord, string>;
  declare setAside: Table<SetAsideRecord, string>;
  declare settings: Table<SettingRecord, string>;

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
  }
}

export const db = new Database();
