import { own } from '$lib/base/json';
import type { Value, Variables } from '../api';
import { call, gathering } from './port';
import { know, now, withAliases, withDisplayNames, type Known } from './store';

/** Lore buttons answer to this and their slot's id, as if they were variables. */
const LORE_PREFIX = '__lore_';

const write = gathering(async (batch: Variables[]) => {
  const latest = Object.entries(Object.assign({}, ...batch) as Variables);
  const writes = latest.map(([target, value]) => ({ target, op: 'set' as const, value }));
  try {
    await call('write', { writes });
  } finally {
    know({ pending: now().pending.filter((values) => !batch.includes(values)) });
  }
});

function idOf(name: string): string {
  const { variables, names } = now();
  return Object.hasOwn(variables, name) ? name : (own(names, name) ?? name);
}

export async function patchVariables(given: Variables): Promise<void> {
  const all = Object.entries(JSON.parse(JSON.stringify(given)) as Variables);
  const isSlot = ([name]: [string, Value]): boolean =>
    name.startsWith(LORE_PREFIX) && !Object.hasOwn(now().variables, name);
  const slots = all
    .filter(isSlot)
    .map(([name, value]): [string, boolean] => [name.slice(LORE_PREFIX.length), Boolean(value)]);
  const values = Object.fromEntries(
    all.filter((pair) => !isSlot(pair)).map(([name, value]) => [idOf(name), value]),
  );
  know({ pending: [...now().pending, values] });
  await Promise.all([slots.length && call('switchSlots', { slots }), write([values])]);
}

export function variablesOf({ variables, pending, slotsOn }: Known): Variables {
  const slots = Object.fromEntries(slotsOn.map((slot) => [LORE_PREFIX + slot, true]));
  return withAliases(withDisplayNames(Object.assign({}, variables, ...pending)), slots);
}
