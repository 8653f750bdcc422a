import { moved } from '$lib/authoring/edit/fields';
import { reordered } from '../draft/shifts';
import type { Here } from './here';

interface ListEdits {
  move(from: number, to: number): void;
  remove(at: number): void;
}

/** Moves and removals that take each item's unfinished text along. An item's place is `prefix` and its index. */
export function listEdits<Item>(
  here: Here,
  list: () => { prefix: string; items: Item[] },
  onchange: (items: Item[], verb: 'Move' | 'Delete') => void,
): ListEdits {
  function arrange(verb: 'Move' | 'Delete', change: (order: number[]) => number[]): void {
    const { prefix, items } = list();
    const { draft, place } = here;
    const order = change([...items.keys()]);
    const next = order.flatMap((from) => items.slice(from, from + 1));
    onchange(next, verb);
    draft.shift(reordered(`${place}/${prefix}`, order));
  }
  return {
    move: (from, to) => arrange('Move', (order) => moved(order, from, to)),
    remove: (at) => arrange('Delete', (order) => order.toSpliced(at, 1)),
  };
}
