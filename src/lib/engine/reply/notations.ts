// A model that has seen two notations often writes one change in both.
import { equal, isTable, own, type Json } from '$lib/base/json';
import type { Directive } from '../state/operation';
import type { World } from '../world/types';

/** Lowest first: a card's own notations, a patch and then a call, outrank ours. */
const rankOf = ({ text }: Directive): number =>
  text.startsWith('{') ? 0 : text.startsWith('_') ? 1 : 2;

const addsItem = ({ op, path }: Directive): boolean => op === 'push' || path.at(-1) === '-';

/** What it changes: a value, or one item of a list. */
function markOf(directive: Directive): string {
  const { op, variable, path, value } = directive;
  if (addsItem(directive))
    return JSON.stringify([variable, ...path.filter((key) => key !== '-'), [value]]);
  return JSON.stringify([
    variable,
    ...path,
    ...(op === 'delete' && value !== undefined ? [value] : []),
  ]);
}

export function withoutEchoes(world: World, directives: Directive[]): Directive[] {
  const isCards = ({ variable, fault }: Directive): boolean =>
    !fault && (world.settings?.lesson === false || own(world.variables, variable)?.open === true);
  const best = new Map<string, number>();
  for (const directive of directives.filter(isCards)) {
    const mark = markOf(directive);
    best.set(mark, Math.min(rankOf(directive), best.get(mark) ?? Infinity));
  }
  return directives.flatMap((directive) => {
    if (!isCards(directive)) return directive;
    const isTold = (mark: string): boolean => (best.get(mark) ?? Infinity) < rankOf(directive);
    const untold = (value: Json, keys: string[]): Json =>
      isTable(value)
        ? Object.fromEntries(
            Object.entries(value)
              .filter(([key]) => !isTold(JSON.stringify([...keys, key])))
              .map(([key, item]) => [key, untold(item, [...keys, key])]),
          )
        : value;
    const { op, variable, path, value } = directive;
    if (op !== 'merge' || value === undefined) return isTold(markOf(directive)) ? [] : directive;
    const rest = untold(value, [variable, ...path]);
    return equal(rest, {}) ? [] : { ...directive, value: rest };
  });
}
