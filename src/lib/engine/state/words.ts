// Values as the player reads them.
import { isTable, own, type Json } from '$lib/base/json';
import type { Field } from '../world/types';
import { hasRows } from './fields';
import { rowsOf } from '../expression/rows';
import { variableName } from './targets';
import { rowName } from './view';

const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

/** A value in a few words. An item goes by its name, and one of a field's options is not shown as an id. */
export function showValue(value: Json | undefined, field?: Field): string {
  if (typeof value === 'number') return NUMBER.format(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string')
    return (
      (field?.options?.includes(value) && !/[\s\p{Lu}]/u.test(value)
        ? variableName(value)
        : value) || 'none'
    );
  if (field && hasRows(field))
    return (
      rowsOf(value)
        .map((row) => rowName(row))
        .join(', ') || 'empty'
    );
  if (Array.isArray(value))
    return value.map((item) => showValue(item, field)).join(', ') || 'empty';
  if (!isTable(value)) return 'none';
  const title = value.name ?? value.id;
  if (title !== undefined) return showValue(title);
  return (
    Object.entries(value)
      .map(([key, item]) => `${key} ${showValue(item, own(field?.fields ?? {}, key))}`)
      .join(', ') || 'empty'
  );
}
