import type { StoryVerbs } from '../api';
import { SANDBOX_LIMITS } from '../limits';
import { call, gathering } from './port';

type Item = [key: string, value: string | null];

/** The world's own items. The app sends them at the start, so reading never waits. */
export const stored = new Map<string, string>();
const save = gathering((items: Item[]) => call('store', { items: [...new Map(items)] }));

function keep(key: string, value: string | null): Promise<void> {
  const others = [...stored].filter(([other]) => other !== key).flat();
  if (value !== null && [...others, key, value].join('').length > SANDBOX_LIMITS.storageSize)
    throw new Error('A world’s storage is limited to 1 MB.');
  if (value === null) stored.delete(key);
  else stored.set(key, value);
  return save([[key, value]]);
}

export const storage: StoryVerbs['storage'] = {
  get: async (key) => stored.get(String(key)) ?? null,
  set: async (key, value) => keep(String(key), String(value)),
  remove: async (key) => keep(String(key), null),
};

function webStorage(items: Map<string, string>, put: (...item: Item) => unknown): Storage {
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(String(key)) ?? null,
    setItem: (key, value) => void put(String(key), String(value)),
    removeItem: (key) => void put(String(key), null),
    clear: () => [...items.keys()].forEach((key) => put(key, null)),
  };
}

const passing = new Map<string, string>();

export const webStorages = {
  localStorage: webStorage(stored, keep),
  sessionStorage: webStorage(passing, (key, value) =>
    value === null ? passing.delete(key) : passing.set(key, value),
  ),
};
