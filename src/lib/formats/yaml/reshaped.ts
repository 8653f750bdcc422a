import { isTable, own } from '$lib/base/json';

const idOf = (item: unknown): unknown => (isTable(item) ? item.id : undefined);

function isListReshaped(before: unknown[], after: unknown[]): boolean {
  if (before.every(idOf)) {
    const byId = new Map(before.map((item) => [idOf(item), item]));
    return after.some((item, i) =>
      byId.has(idOf(item)) ? isReshaped(byId.get(idOf(item)), item) : i < before.length,
    );
  }
  return before.some(
    (item, i) =>
      item !== after[i] &&
      (i >= after.length || after.includes(item) || isReshaped(item, after[i])),
  );
}

/** Whether an edit renamed something, or moved or removed something that has no id. Parts that it left alone are the same objects. */
export function isReshaped(before: unknown, after: unknown): boolean {
  if (before === after) return false;
  if (Array.isArray(before) && Array.isArray(after)) return isListReshaped(before, after);
  if (!isTable(before) || !isTable(after)) return false;
  const keys = Object.keys(before);
  const isRenamed =
    keys.some((key) => !Object.hasOwn(after, key) && isTable(before[key])) &&
    Object.keys(after).some((key) => !Object.hasOwn(before, key));
  return isRenamed || keys.some((key) => isReshaped(before[key], own(after, key)));
}
