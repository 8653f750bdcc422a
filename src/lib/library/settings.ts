import { settingWith, type Setting } from './device-settings';
import { updateRecord } from './write';

export type { Setting };

/**
 * A small named value. Each feature declares its own, beside the code that uses it. A world's own are
 * named `KIND:ID`, and are erased with it.
 */
export const setting = <T>(name: string, initial: T): Setting<T> =>
  settingWith(name, initial, (change) =>
    updateRecord('settings', name, (old) => ({ name, value: change(old?.value) })),
  );
