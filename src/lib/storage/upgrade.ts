// It is all one transaction, so an upgrade that is cut short changes nothing and runs again.
import type { Transaction } from 'dexie';
import { newId } from '$lib/base/new-id';
import { format1Converter, worldIdOf, type Format1Survey } from './format-1';
import { fromFormat1Nodes } from './format-1-nodes';
import type { DeviceRecord, NodeRecord, WorldRecord } from './records';

const CONVERTED = [
  ...(['worldCards', 'worlds', 'worldVersions', 'assets', 'stories', 'summaries'] as const),
  ...(['drafts', 'personas', 'rules', 'connections', 'settings', 'setAside'] as const),
];
const seq = 1;

async function surveyOf(transaction: Transaction): Promise<Format1Survey> {
  const all = <T>(table: string): Promise<T[]> => transaction.table<T>(table).toArray();
  const worldIds = new Map<string, string>();
  const tags: Format1Survey['tags'] = new Map();
  await transaction.table<WorldRecord>('worlds').each((row) => {
    worldIds.set(...worldIdOf(row));
    tags.set(row.id, row.world?.tags);
  });
  const versions = transaction.table<unknown, [string, number]>('worldVersions');
  return {
    worldCards: await all('worldCards'),
    stories: await all('stories'),
    personas: await all('personas'),
    rules: await all('rules'),
    versions: await versions.toCollection().primaryKeys(),
    worldIds,
    tags,
    count: 1,
  };
}

/** A world whose code was switched off is marked outside the database, and must stay off. */
function carryCodeSwitches(worlds: ReadonlyMap<string, string>): void {
  for (const [slug, id] of worlds) {
    const off = globalThis.localStorage?.getItem(`taleloom:codeOff:${slug}`);
    if (off) localStorage.setItem(`taleloom:codeOff:${id}`, off);
  }
}

export async function upgradeFormat1(transaction: Transaction): Promise<void> {
  const survey = await surveyOf(transaction);
  const { convert, ids } = format1Converter(survey);
  for (const name of CONVERTED) {
    const table = transaction.table(name);
    // One at a time, as a table of media may not fit in memory.
    for (const key of await table.toCollection().primaryKeys()) {
      const row = convert(name, await table.get(key));
      await table.delete(key);
      await table.put({ ...row, seq });
    }
  }
  const nodes = transaction.table<NodeRecord>('nodes');
  for (const { id: storyId, updatedAt } of survey.stories) {
    const old = await nodes.where('[storyId+id]').between([storyId], [storyId, []]).toArray();
    await nodes.bulkPut(fromFormat1Nodes(old, updatedAt).map((node) => ({ ...node, seq })));
  }
  const turns = survey.stories.reduce((sum, { turn }) => sum + (turn || 0), 0);
  await transaction
    .table<DeviceRecord>('device')
    .put({ id: 'this', writer: newId(), seq, turns, edits: 0, createdAt: Date.now() });
  carryCodeSwitches(ids.worlds);
}
