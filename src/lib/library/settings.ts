import { db } from '$lib/storage/database';

export interface Setting<T> {
  get(): Promise<T>;
  set(value: T): Promise<void>;
}

/** A small named value. Each feature declares its own, beside the code that uses it. */
export function setting<T>(name: string, initial: T): Setting<T> {
  return {
    get: async () => ((await db.settings.get(name))?.value as T | undefined) ?? initial,
    set: async (value) => void (await db.settings.put({ name, value })),
  };
}
