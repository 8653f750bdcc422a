import type { Stamped } from '$lib/storage/clock';
import { toFields } from './fields';
import { losersOf, pack, unpack, type Ledger } from './ledger';
import { isSame } from './same';
import type { MergeShape } from './shapes';

export interface Overwrites {
  /** Fields whose old value the writer had not seen, which is therefore kept as a rival. */
  clashing?: ReadonlySet<string>;
  /** A field whose rivals the player has chosen among. */
  settled?: string;
}

/** `next` as a fresh write over `old`, or `old` itself if they do not differ. */
export function stamp<T extends Stamped>(
  old: T | undefined,
  next: T,
  writer: string,
  shape: MergeShape,
  { clashing, settled }: Overwrites = {},
): T {
  const ledger: Ledger = old ? unpack(old, shape) : { life: 0, seen: new Map(), fields: new Map() };
  const [before, after] = [toFields(old ?? {}, shape), toFields(next, shape)];
  const changed = [
    ...new Set([...after.keys(), ...before.keys(), ...(settled ? [settled] : [])]),
  ].filter((field) => field === settled || !isSame(before.get(field), after.get(field), true));
  if (old && !changed.length) return old;
  const count = Math.max(0, ...ledger.seen.values()) + 1;
  ledger.seen.set(writer, count);
  for (const field of changed) {
    const [all, value] = [ledger.fields.get(field) ?? [], after.get(field)];
    const written = { stamp: `${count}@${writer}`, value };
    // A loser stays through later edits, until the player has chosen.
    const rivals = clashing?.has(field) ? all : losersOf(field, all, shape);
    const kept = field === settled ? [] : losersOf(field, [written, ...rivals], shape);
    ledger.fields.set(field, value === undefined && !kept.length ? [] : [written, ...kept]);
  }
  return pack(ledger, shape) as T;
}

export const lifeOf = (record?: Stamped): number => record?.clock?.life ?? 0;

/** A live record, made to outlast a tombstone or to meet a copy that was put back. */
export function outliving<T extends Stamped>(
  record: T,
  other: Stamped | undefined,
  shape: MergeShape,
): T {
  const life = lifeOf(other) + (lifeOf(other) % 2);
  return life > lifeOf(record) ? (pack({ ...unpack(record, shape), life }, shape) as T) : record;
}

/** All that is left of a record when it is erased. */
export const erased = (record: Stamped): Stamped => ({
  clock: { life: lifeOf(record) + 1, seen: record.clock?.seen ?? {} },
});
