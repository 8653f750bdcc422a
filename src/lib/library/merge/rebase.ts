import { fromFields, isOrder, joinOrders, toFields, type Fields, type Order } from './fields';
import { isSame } from './same';
import type { MergeShape } from './shapes';

/** Whether a field had this value, undefined included, where the edits began. */
export type Base = (field: string, value: unknown) => boolean;

/**
 * Carries edits that have no clock of their own, such as an open editor's or a file's, onto a record
 * that has moved on. As in the merge, an edit outlives a deletion. In a clash the edit stands.
 */
export function rebase<T extends object>(
  was: Base,
  edited: T,
  onto: T,
  shape: MergeShape,
): { record: T; clashing: Set<string> } {
  const [ours, theirs] = [toFields(edited, shape), toFields(onto, shape)];
  const fields: Fields = new Map();
  const clashing = new Set<string>();
  function choose(field: string, mine: unknown, other: unknown): unknown {
    if (isOrder(field) && mine && other) {
      const [first, second] = was(field, mine) ? [other, mine] : [mine, other];
      return joinOrders(first as Order, second as Order);
    }
    if (was(field, other) || isSame(mine, other)) return mine;
    if (was(field, mine)) return other;
    if (mine !== undefined && other !== undefined) clashing.add(field);
    return mine === undefined ? other : mine;
  }
  for (const field of new Set([...ours.keys(), ...theirs.keys()]))
    fields.set(field, choose(field, ours.get(field), theirs.get(field)));
  return { record: fromFields(fields, shape) as T, clashing };
}
