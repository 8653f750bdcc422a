import type { Json } from '$lib/base/json';
import { collect, type Row } from './rows';
import { namesIn, type Syntax } from './syntax';
import { isTrue, toNumber } from './values';

/** `of` works out the second argument for one row. Without one, it gives the row itself. */
type RowFunction = (rows: readonly Row[], of: (row: Row) => Json, whole: Json) => Json;

export const ROW_FUNCTIONS = new Map<string, RowFunction>(
  Object.entries<RowFunction>({
    count: (rows, of) => rows.filter((row) => isTrue(of(row))).length,
    where: (rows, of, whole) =>
      collect(
        whole,
        rows.filter((row) => isTrue(of(row))),
      ),
    any: (rows, of) => rows.some((row) => isTrue(of(row))),
    all: (rows, of) => rows.every((row) => isTrue(of(row))),
    sum: (rows, of) => rows.reduce((total, row) => total + toNumber(of(row)), 0),
    map: (rows, of) => rows.map(of),
  }),
);

/** Whether a call's second argument is worked out for each row. `sum(a, b)` only adds. */
export function goesOverRows(node: Syntax): boolean {
  if (node.kind !== 'call' || !ROW_FUNCTIONS.has(node.name)) return false;
  if (node.name !== 'sum') return true;
  const [rows, each, more] = node.items;
  if (!each || more) return false;
  const selects = rows?.kind === 'call' && rows.name === 'where';
  return selects || namesIn(each).some(({ name }) => /^it(\.|$)/.test(name));
}
