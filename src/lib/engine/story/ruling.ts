import type { Json, JsonTable } from '$lib/base/json';
import type { Directive } from '../state/operation';

/** What the player tries: one press of a button, or one deed that the referee read in their words. */
export interface Attempt {
  action: string;
  params?: JsonTable;
}

export interface Die {
  sides: number;
  face: number;
}

/** A change, in the form in which a directive is compared with it. */
export type Deed = Pick<Directive, 'op' | 'variable' | 'path'> & { value?: Json };

/** How the engine resolved an attempt. What is hidden from the player is left out of it. */
export interface Ruling {
  action: string;
  /** As declared, with their defaults. */
  params: JsonTable;
  outcome: 'done' | 'refused' | 'passed' | 'failed';
  /** Why it was refused. */
  reason?: string;
  /** A check's total, what it had to reach, and its dice. */
  roll?: number;
  against?: number;
  dice?: Die[];
  /** The name of the ending that it brought. */
  ending?: string;
  /** Where its writes, and those of its behaviors, start and end in the trace's. */
  writes: [start: number, end: number];
  /** The ruling as the narrator reads it, which has its own secrets. */
  told: string;
  /** The changes that it made, which a directive cannot make again. */
  made?: Deed[];
  /** Those that it would have made, had it not been refused or failed. */
  denied?: Deed[];
}
