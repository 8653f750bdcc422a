// Where two sides changed one field, one value stands and the others wait here for the player's choice.
import type { Stamped } from '$lib/storage/clock';
import type { ClockedTable, RecordKey } from '$lib/storage/records';
import { worldOfSetting } from '$lib/storage/with-ids';
import { fieldName } from './merge/field-name';
import { losersOf, unpack } from './merge/ledger';
import { isSame } from './merge/same';
import { mergeShapeOf } from './merge/shapes';
import { recordKey } from './write';

export interface Clash {
  table: ClockedTable;
  key: RecordKey;
  field: string;
  /** The id of the world, story, persona, rule or connection that it is in. */
  owner: string;
  /** The field, in words. */
  name: string;
  /** The one in use comes first. */
  values: unknown[];
}

export function clashesIn(table: ClockedTable, record: Stamped): Clash[] {
  if (!record.clock?.clashed) return [];
  const [shape, key] = [mergeShapeOf(table, record), recordKey(table, record)];
  const [id, part] = Array.isArray(key) ? key : [key];
  const owner = (table === 'settings' && worldOfSetting(id)) || id;
  const names: Partial<Record<ClockedTable, string>> = {
    assets: `the file ${part}`,
    summaries: 'a summary',
    drafts: 'unsent words',
  };
  return [...unpack(record, shape).fields].flatMap(([field, all]) => {
    const lost = losersOf(field, all, shape).map(({ value }) => value);
    const values = [
      all[0]?.value,
      ...lost.filter((it, i) => lost.findIndex((other) => isSame(it, other)) === i),
    ];
    const name = names[table] ?? fieldName(field, values[0] ?? lost[0]);
    return lost.length ? { table, key, field, owner, name, values } : [];
  });
}
