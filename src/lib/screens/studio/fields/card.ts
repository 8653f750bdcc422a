import { freeId, slug } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';

/** What the form of one item takes. A field set to undefined is left out of the world. */
export interface CardProps<Item> {
  world: World;
  item: Item;
  set: (changes: Partial<Item>) => void;
}

export const newItemId = (wanted: string, others: { id: string }[] = []): string =>
  freeId(slug(wanted) || 'item', new Set(others.map(({ id }) => id)));

/** `assets/old-mill.png` gives `old-mill`. */
export const stemOf = (file: string): string =>
  file.startsWith('data:') ? '' : file.replace(/[?#].*|.*\//g, '').replace(/\.\w+$/, '');

export const namesOf = (items: { id: string; name?: string }[] = []): Record<string, string> =>
  Object.fromEntries(items.map(({ id, name }) => [id, name || id]));

export const countSet = (...values: unknown[]): number =>
  values.filter((value) => value !== undefined).length;
