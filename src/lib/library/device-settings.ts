import { db } from '$lib/storage/database';
import { inPlainWords } from './errors';

export interface Setting<T> {
  get(): Promise<T>;
  set(value: T): Promise<void>;
  /** Reads and writes as one step, so that no other tab comes between. Throw to refuse. */
  update(change: (old: T) => T): Promise<void>;
}

export function settingWith<T>(
  name: string,
  initial: T,
  write: (change: (old: unknown) => T) => Promise<void>,
): Setting<T> {
  const read = (stored: unknown): T => (stored as T | undefined) ?? initial;
  return {
    get: async () => read((await db.settings.get(name))?.value),
    set: (value) => write(() => value),
    update: (change) => write((old) => change(read(old))),
  };
}

/** A setting that never leaves this device, and so is neither stamped nor counted as a change. */
export const deviceSetting = <T>(name: string, initial: T): Setting<T> =>
  settingWith(name, initial, (change) =>
    db
      .transaction('rw', db.settings, async () => {
        await db.settings.put({ name, value: change((await db.settings.get(name))?.value) });
      })
      .catch(inPlainWords),
  );
