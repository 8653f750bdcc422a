// A backup as a run of parts, each small enough to be merged in memory.
import type { Contents, Records, TableName } from '$lib/storage/records';
import { BACKED_UP, contentsFrom } from './contents';
import type { Backup } from './read-backup';

/**
 * The tables that may not fit in memory. Worlds are last: until one is stored, a bundled world's files
 * are still taken from the backup, and its versions are there before the one that it replaces is kept.
 */
const BULKY = ['nodes', 'summaries', 'worldVersions', 'assets', 'worlds'] as const;

const isBulky = (name: TableName): boolean => BULKY.some((bulky) => bulky === name);

async function allRows<Name extends TableName>(
  backup: Backup,
  name: Name,
): Promise<Records[Name][]> {
  const batches: Records[Name][][] = [];
  for await (const rows of backup.rows(name)) batches.push(rows);
  return batches.flat() as Records[Name][];
}

/** The tables that say what a backup holds, whole. The bulky ones are empty. */
export async function outlineOf(backup: Backup): Promise<Contents> {
  const tables = new Map<TableName, object[]>();
  for (const name of BACKED_UP) if (!isBulky(name)) tables.set(name, await allRows(backup, name));
  return contentsFrom((name) => tables.get(name) ?? []);
}

const only = (some: Partial<Contents>): Contents => contentsFrom((name) => some[name] ?? []);

/** Every row once. A world's card comes with its body, as it is made from that. */
export async function* partsOf(backup: Backup, outline: Contents): AsyncGenerator<Contents> {
  yield { ...outline, worldCards: [] };
  const cards = new Map(outline.worldCards.map((card) => [card.id, card]));
  for (const name of BULKY)
    for await (const rows of backup.rows(name)) {
      const part = only({ [name]: rows });
      for (const { id } of part.worlds) {
        const card = cards.get(id);
        if (card && cards.delete(id)) part.worldCards.push(card);
      }
      yield part;
    }
  yield only({ worldCards: [...cards.values()] });
}
