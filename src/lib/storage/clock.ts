/** Names one write, as `count@writer`. The count is a logical clock: no wall clock orders writes. */
export type Stamp = string;

/** One of the values that a field was given by writers who had not seen each other. */
export interface Rival {
  stamp: Stamp;
  value?: unknown;
  /** Its value is the one that the record shows, and is not stored twice. */
  shown?: true;
}

/** Who wrote each field of a record, and what they had seen. */
export interface Clock {
  /** How often it was erased or put back. Odd means erased. */
  life?: number;
  /** Each writer's latest count that this copy includes. */
  seen: Record<string, number>;
  /** The stamp of every field that is not named below. */
  base?: Stamp;
  stamps?: Record<string, Stamp>;
  rivals?: Record<string, Rival[]>;
  /** A rival awaits the player's choice. A number, as an index cannot hold `true`. */
  clashed?: 1;
}

export interface Stamped {
  clock?: Clock;
  /** Its place in this device's feed of changes. It never leaves the device. */
  seq?: number;
}
