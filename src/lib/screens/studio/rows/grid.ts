// A variable's starting rows as the grid and a sheet see them, whether it keeps a table or a list.
import { isTable, without, type Json, type JsonTable } from '$lib/base/json';
import { fold } from '$lib/base/text';
import { itemId, rowsOf } from '$lib/engine/expression/rows';
import type { Field } from '$lib/engine/world/types';
import type { Sheet, SheetRow } from '$lib/formats/sheet/read-sheet';

export function gridRows({ start }: Field): SheetRow[] {
  return rowsOf(start).map(({ id, value }) => ({
    id,
    values: isTable(value) ? value : Array.isArray(start) ? { name: value } : {},
  }));
}

/** In a list, a row goes by its name unless it has an id, so an id that it needs is written out. */
function listed({ id, values }: SheetRow, at: number): JsonTable {
  const goesBy = itemId(values) ?? String(at);
  return 'id' in values || fold(goesBy) === fold(id) ? values : { id, ...values };
}

export function startWith({ start }: Field, rows: SheetRow[]): Json | undefined {
  if (Array.isArray(start)) return rows.map(listed);
  return rows.length ? Object.fromEntries(rows.map(({ id, values }) => [id, values])) : undefined;
}

/** A sheet's row updates the one with its id or name, in the sheet's columns only. The others are added. */
export function withSheet(rows: SheetRow[], { rows: incoming, keys }: Sheet): SheetRow[] {
  const merged = [...rows];
  const placesBy = (spell: (row: SheetRow) => string): Map<string, number> =>
    new Map(rows.map((row, at) => [fold(spell(row)), at] as const).reverse());
  const nameOf = ({ id, values }: SheetRow): string => String(values.name ?? id);
  const [byId, byName] = [placesBy(({ id }) => id), placesBy(nameOf)];
  for (const row of incoming) {
    const named = keys.includes('id') ? undefined : byName.get(fold(nameOf(row)));
    const at = named ?? byId.get(fold(row.id));
    const old = at === undefined ? undefined : rows[at];
    if (at === undefined || !old) merged.push(row);
    else {
      const cleared = keys.filter((key) => key !== 'id' && !Object.hasOwn(row.values, key));
      merged[at] = {
        id: old.id,
        values: { ...cleared.reduce(without<Json>, old.values), ...row.values },
      };
    }
  }
  return merged;
}
