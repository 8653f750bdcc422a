import { itemName } from '$lib/authoring/edit/items';
import { FORBIDDEN_KEYS } from '$lib/base/json';
import { freeId, slug } from '$lib/base/text';
import { variableName } from '$lib/engine/state/targets';
import type { WorldDraft } from '../draft/draft.svelte';

export interface FormProps<T> {
  draft: WorldDraft;
  item: T;
  change: (changes: Partial<T>) => void;
  replace: (item: T) => void;
}

/** A field that needs no code of its own. */
export type Spec = { label: string; hint?: string; placeholder?: string } & (
  | { is: 'number'; min?: number; max?: number; whole?: boolean; required?: boolean }
  | { is: 'flag'; usual?: boolean }
  | { is: 'words'; rows?: number; code?: boolean }
  | { is: 'maybe'; none: string }
  | { is: 'id'; required?: boolean }
  | { is: 'texts' }
  | { is: 'select'; options: Record<string, string>; usual?: string; none?: string }
);
export type Specs<T> = { [Key in keyof T]?: Spec };

export const COUNT = { is: 'number', min: 0, whole: true } as const;
export const PERCENT = { is: 'number', min: 0, max: 100 } as const;

export const namesById = (items: { id: string; name?: string }[] = []): Record<string, string> =>
  Object.fromEntries(items.map((item) => [item.id, itemName(item)]));

/** A table of kinds as a menu. */
export const menuOf = <Kind extends string>(
  table: Record<Kind, { words: string }>,
): Record<Kind, string> =>
  Object.fromEntries(
    Object.entries<{ words: string }>(table).map(([kind, { words }]) => [kind, words]),
  ) as Record<Kind, string>;

/** A free id for a field, a row or a parameter, which an expression can name bare. */
export function keyFor(name: string, taken: string[]): string {
  return freeId(slug(name, '_') || 'item', new Set([...FORBIDDEN_KEYS, ...taken]), '_');
}

/** A name is written out only where its id does not give it. */
export const nameUnlessPlain = (id: string, name: string): { name?: string } =>
  variableName(id).toLowerCase() === name.toLowerCase() ? {} : { name };
