import { liveQuery } from 'dexie';
import { createSubscriber } from 'svelte/reactivity';

export interface Live<T> {
  /** Undefined until the first answer. */
  readonly current: T | undefined;
  readonly error: unknown;
}

/** A database query that stays current, in every tab, for as long as a component reads it. */
export function live<T>(query: () => Promise<T>): Live<T> {
  let current: T | undefined;
  let error: unknown;
  const subscribe = createSubscriber((update) => {
    const subscription = liveQuery(query).subscribe({
      next: (value) => {
        current = value;
        update();
      },
      error: (cause: unknown) => {
        error = cause;
        update();
      },
    });
    return () => subscription.unsubscribe();
  });
  return {
    get current() {
      subscribe();
      return current;
    },
    get error() {
      subscribe();
      return error;
    },
  };
}
