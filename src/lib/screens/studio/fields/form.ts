import { itemName } from '$lib/authoring/edit/items';
import type { Draft } from '../draft/draft.svelte';

export interface FormProps<T> {
  draft: Draft;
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
