// The one merge. It gives the same result in any order, in any grouping and when repeated.
import { digest } from '$lib/base/digest';
import { mergeNodes, withRevisions, wordingOf } from '$lib/engine/story/revisions';
import type { Stamped } from '$lib/storage/clock';
import type { NodeRecord } from '$lib/storage/records';
import { countOf, pack, unpack, writerOf, type Ledger, type StampedValue } from './ledger';
import { isSame } from './same';
import type { MergeShape } from './shapes';

/** A value is gone only if the other side saw that write and has since replaced it. */
function survivors(field: string, ours: Ledger, theirs: Ledger): StampedValue[] {
  const there = theirs.fields.get(field) ?? [];
  return (ours.fields.get(field) ?? []).filter(
    ({ stamp }) =>
      (theirs.seen.get(writerOf(stamp)) ?? -1) < countOf(stamp) ||
      there.some((other) => other.stamp === stamp),
  );
}

/** Two copies of a record, either of which may be its tombstone, as one. */
export function mergeRecords<T extends Stamped>(first: T, second: T, shape: MergeShape): T {
  const [a, b] = [unpack(first, shape), unpack(second, shape)];
  if (a.life !== b.life) return pack(a.life > b.life ? a : b, shape) as T;
  const seen = new Map(a.seen);
  for (const [writer, count] of b.seen) seen.set(writer, Math.max(count, seen.get(writer) ?? 0));
  const fields: Ledger['fields'] = new Map();
  for (const field of new Set([...a.fields.keys(), ...b.fields.keys()])) {
    const ours = survivors(field, a, b);
    const theirs = survivors(field, b, a).filter((it) => !ours.some((other) => isSame(it, other)));
    fields.set(field, [...ours, ...theirs]);
  }
  return pack({ life: a.life, seen, fields }, shape) as T;
}

/** A stand-in knows least of the node as it was first written, and then one that format 1 edited. */
const trustIn = ({ standIn, original }: NodeRecord): number =>
  standIn ? 0 : original?.edited ? 1 : 2;

function unrevised(node: NodeRecord): string {
  const { input, original = wordingOf(node) } = node;
  const revised = Object.fromEntries(
    ['seq', 'revisions', 'edited', ...Object.keys(wordingOf(node))].map((key) => [key, undefined]),
  );
  return digest({ ...node, ...revised, input: { ...input, ...revised }, original });
}

/** Two copies of a node from different libraries, as one. */
export function mergeNodeRecords(a: NodeRecord, b: NodeRecord): NodeRecord {
  const lead = trustIn(a) - trustIn(b);
  if (lead)
    return withRevisions(lead > 0 ? a : b, (lead > 0 ? b : a).revisions ?? []) as NodeRecord;
  return (unrevised(a) > unrevised(b) ? mergeNodes(a, b) : mergeNodes(b, a)) as NodeRecord;
}
