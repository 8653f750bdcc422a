// Where unfinished text goes when the thing that it was typed in moves, is renamed or is deleted.
import type { Shift } from './history.svelte';

export type Moves = Pick<Shift, 'forward' | 'back'>;

/** `order` gives each item's former index, which follows `prefix` in its place. */
export function reordered(prefix: string, order: number[]): Moves {
  const by = (indexOf: (index: number) => number) => (place: string) => {
    const [, index, rest] =
      (place.startsWith(prefix) && /^(\d+)(\/.*)$/s.exec(place.slice(prefix.length))) || [];
    if (index === undefined) return place;
    const next = indexOf(+index);
    return next < 0 ? undefined : `${prefix}${next}${rest}`;
  };
  return { forward: by((index) => order.indexOf(index)), back: by((index) => order[index] ?? -1) };
}

export function renamed(from: string, to: string): Moves {
  const by = (old: string, next: string) => (place: string) =>
    place.startsWith(old) ? next + place.slice(old.length) : place;
  return { forward: by(from, to), back: by(to, from) };
}

export function removed(prefix: string): Moves {
  const drop = (place: string): string | undefined =>
    place.startsWith(prefix) ? undefined : place;
  return { forward: drop, back: drop };
}
