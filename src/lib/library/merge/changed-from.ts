import { isSame } from './same';

/** The fields that a form changed. Writing only these cannot undo what another tab saved meanwhile. */
export function changedFrom<T extends object>(base: T, edited: T): Partial<T> {
  const keys = Object.keys({ ...base, ...edited }) as (keyof T)[];
  const changed = keys.filter((key) => !isSame(base[key], edited[key]));
  return Object.fromEntries(changed.map((key) => [key, edited[key]])) as Partial<T>;
}
