import { createSubscriber } from 'svelte/reactivity';
import { watch } from '$lib/library/watch';

export interface Live<T> {
  /** Undefined until the first answer. */
  readonly current: T | undefined;
  readonly error: unknown;
}

/** A database query that stays current, in every tab, for as long as a component reads it. */
export const live = <T>(query: () => Promise<T>): Live<T> =>
  watched((next, error) => watch(query, next, error));

/** The same, for a reading that has its own way to stay current. */
export function watched<T>(
  start: (next: (value: T) => void, error: (cause: unknown) => void) => () => void,
): Live<T> {
  let current: T | undefined;
  let error: unknown;
  const subscribe = createSubscriber((update) =>
    start(
      (value) => {
        current = value;
        update();
      },
      (cause) => {
        error = cause;
        update();
      },
    ),
  );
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
