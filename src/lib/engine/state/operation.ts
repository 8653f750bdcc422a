import type { Json } from '$lib/base/json';
import type { OperationName } from '../world/types';

/** Who asks for a write. The gate treats each differently. */
export type Source =
  'directive' | 'tracking' | 'behavior' | 'formula' | 'opening' | 'macro' | 'code' | 'player';

/** A request to change a variable, before its source is known. */
export interface Directive {
  /** `insert` comes from patches: it makes room in a list instead of replacing an item. */
  op: OperationName | 'insert';
  /** The variable's id, or the target as written if there is no such variable. */
  variable: string;
  path: string[];
  value?: Json;
  /** How it was written, for the trace. */
  text: string;
  /** The path must be there already. An open record takes new keys only from ops that mean to add one. */
  mustExist?: true | 'if open';
  /** Of a patch's `move`: where the value is taken out. */
  takenFrom?: { variable: string; path: string[] };
  /** The path gives each row’s key or index exactly, and not a name for it. */
  isStoredPath?: true;
  /** Why it cannot be applied, if reading it already showed that. */
  fault?: string;
}

export interface Operation extends Directive {
  source: Source;
  /** The id of the behavior that asked. */
  by?: string;
  /** Precise tracking's reason. */
  why?: string;
  /** It is refused if it would overdraw a number that is `spent`, as the model’s always are. */
  mustPay?: true;
}

/**
 * What the gate made of an operation, or of each field that it changed. Long values are abridged:
 * this is a record, not state.
 */
export interface Write extends Omit<Operation, 'fault' | 'mustExist' | 'mustPay' | 'isStoredPath'> {
  outcome: 'applied' | 'adjusted' | 'refused';
  /** Why it was adjusted or refused. */
  reason?: string;
  /** Refused as naming nothing that exists, as left to Precise tracking, or as an overdraft. */
  refusal?: 'unknown' | 'tracked' | 'overdrawn';
  /** What held a number, and what it would have been otherwise. */
  held?: 'min' | 'max' | 'cap';
  asked?: number;
  /** The name of the row that it changed. */
  row?: string;
  /** It changed a row out of play, or a field that is switched off. */
  offstage?: true;
  moved: boolean;
  /** The value before and after, where it is a number, a text or a switch. */
  from?: Json;
  to?: Json;
}
