import type { WorldRecord } from '$lib/storage/records';
import type { Clash } from '../clashes';
import { fromFields, toFields } from '../merge/fields';
import { mergeShapeOf } from '../merge/shapes';
import { keepVersion } from '../worlds/versions';
import { writeWorld } from '../worlds/worlds';
import { tableOf, transact, updateRecord } from '../write';

/** Keeps the chosen one of a clash's values, and lets the others go. */
export function settleClash({ table, key, field }: Clash, chosen: unknown): Promise<void> {
  return transact('all', async () => {
    const old = await tableOf(table).get(key);
    if (!old) return;
    const shape = mergeShapeOf(table, old);
    const next = fromFields(toFields(old, shape).set(field, chosen), shape) as typeof old;
    if (table !== 'worlds') return updateRecord(table, key, () => next, { settled: field });
    await keepVersion(key as string);
    await writeWorld(next as WorldRecord, { settled: field });
  });
}
