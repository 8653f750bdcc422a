// A record with its clock, unpacked: each field holds every value that no later write has replaced.
import { digest } from '$lib/base/digest';
import type { Clock, Rival, Stamp, Stamped } from '$lib/storage/clock';
import { fromFields, isOrder, joinOrders, fieldPath, toFields, type Order } from './fields';
import { isSame } from './same';
import type { MergeShape } from './shapes';

export interface StampedValue {
  stamp: Stamp;
  value: unknown;
}

export interface Ledger {
  life: number;
  seen: Map<string, number>;
  fields: Map<string, StampedValue[]>;
}

export const countOf = (stamp: Stamp): number => parseInt(stamp);
export const writerOf = (stamp: Stamp): string => stamp.slice(stamp.indexOf('@') + 1);

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** The value that stands comes first. */
function ranked(field: string, values: StampedValue[], shape: MergeShape): StampedValue[] {
  if (values.length < 2) return values;
  const worth = ({ value }: StampedValue): number => shape.worth?.(fieldPath(field), value) ?? 0;
  return values.toSorted(
    (a, b) =>
      worth(b) - worth(a) ||
      countOf(b.stamp) - countOf(a.stamp) ||
      compareText(b.stamp, a.stamp) ||
      compareText(digest(b.value), digest(a.value)),
  );
}

function standing(field: string, values: StampedValue[]): unknown {
  return isOrder(field) && values.length
    ? values.map(({ value }) => value as Order).reduce(joinOrders)
    : values[0]?.value;
}

/** Those of a field's values, ranked, that lost and that the player may want. */
export function losersOf(field: string, values: StampedValue[], shape: MergeShape): StampedValue[] {
  const [first, ...rest] = values;
  if (!first || isOrder(field)) return [];
  return rest.filter(
    ({ value }) =>
      !['', [], undefined, first.value].some((other) => isSame(value, other)) &&
      !shape.isQuiet?.(fieldPath(field), value, first.value),
  );
}

/** A record that was never stamped counts as older than any write, and as having seen none. */
function clockOf(record: Stamped): Clock {
  if (record.clock) return record.clock;
  const writer = digest({ ...record, seq: undefined, bytes: undefined });
  return { seen: { [writer]: 0 }, base: `0@${writer}` };
}

export function unpack(record: Stamped, shape: MergeShape): Ledger {
  const { life = 0, seen, base = '0@', stamps, rivals = {} } = clockOf(record);
  const shown = toFields(life % 2 ? {} : record, shape);
  const fields: Ledger['fields'] = new Map();
  for (const [field, value] of shown)
    fields.set(field, [{ stamp: stamps?.[field] ?? base, value }]);
  for (const [field, all] of Object.entries(rivals))
    fields.set(
      field,
      all.map((rival) => ({
        stamp: rival.stamp,
        value: rival.shown ? shown.get(field) : rival.value,
      })),
    );
  return { life, seen: new Map(Object.entries(seen)), fields };
}

/** Equal ledgers pack to equal records. */
export function pack({ life, seen, fields: unranked }: Ledger, shape: MergeShape): Stamped {
  const fields = new Map([...unranked].map(([field, all]) => [field, ranked(field, all, shape)]));
  const record = fromFields(
    new Map([...fields].map(([field, all]) => [field, standing(field, all)])),
    shape,
  );
  const shown = toFields(record, shape);
  const plain: [string, Stamp][] = [];
  const rivals: [string, Rival[]][] = [];
  let isClashed = false;
  for (const field of new Set([...shown.keys(), ...fields.keys()])) {
    const all = fields.get(field) ?? [];
    const packed = all.map(({ stamp, value }): Rival => {
      if (value === undefined) return { stamp };
      return isSame(value, shown.get(field)) ? { stamp, shown: true } : { stamp, value };
    });
    if (packed.length === 1 && packed[0]?.shown) plain.push([field, packed[0].stamp]);
    else if (packed.length || shown.has(field)) rivals.push([field, packed]);
    isClashed ||= losersOf(field, all, shape).length > 0;
  }
  // The oldest stamp is the record's making, which most fields still carry.
  const [base] = [...new Set(plain.map(([, stamp]) => stamp))].sort(
    (a, b) => countOf(a) - countOf(b) || compareText(a, b),
  );
  const stamps = plain.filter(([, stamp]) => stamp !== base);
  const clock: Clock = {
    ...(life > 0 && { life }),
    seen: Object.fromEntries(seen),
    ...(base && { base }),
    ...(stamps.length > 0 && { stamps: Object.fromEntries(stamps) }),
    ...(rivals.length > 0 && { rivals: Object.fromEntries(rivals) }),
    ...(isClashed && { clashed: 1 }),
  };
  return { ...record, clock };
}
