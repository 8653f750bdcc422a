// The port through which a behavior's code is run. The interpreter is the sandbox's.
import type { Json, JsonTable } from '$lib/base/json';

export interface CodeTask {
  /** The body of an async function of `ctx`. */
  code: string;
  variables: Record<string, Json>;
  /** Each variable's id, by its display name. */
  names: Record<string, string>;
  event: JsonTable;
  /** Seeds `ctx.random` and `Math.random`. */
  seed: number;
  /** What `Date` says, in milliseconds. */
  now: number;
}

export interface CodeResult {
  writes: { target: string; op: 'set' | 'add' | 'push'; value: Json }[];
  toasts: string[];
  said?: string;
  /** It asked for a random number, so the story's dice move on. */
  hasRolled?: boolean;
  /** What it threw, or the budget that it passed. Past a budget, it writes nothing. */
  error?: string;
}

/** It never throws, and the same task always gives the same result. */
export type CodeRunner = (task: CodeTask) => Promise<CodeResult>;
