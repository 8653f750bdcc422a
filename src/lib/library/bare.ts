import type { Stamped } from '$lib/storage/clock';

/** A record without what only the library needs. */
export const bare = <T extends Stamped>({ clock, seq, ...rest }: T): Omit<T, keyof Stamped> => rest;
