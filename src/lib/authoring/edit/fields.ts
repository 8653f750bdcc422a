/** A copy with some fields changed, in their places. An undefined one is left out, as a file omits it. */
export function patched<T extends object>(item: T, changes: Partial<T>): T {
  return Object.fromEntries(
    Object.entries({ ...item, ...changes }).filter(([, value]) => value !== undefined),
  ) as T;
}

/** A copy with one item at another place. */
export function moved<T>(list: T[], from: number, to: number): T[] {
  return list.toSpliced(from, 1).toSpliced(to, 0, ...list.slice(from, from + 1));
}

/** Undefined for an empty list or table, so that it is left out. */
export function dropIfEmpty<T extends object>(value: T): T | undefined {
  return Object.keys(value).length ? value : undefined;
}
