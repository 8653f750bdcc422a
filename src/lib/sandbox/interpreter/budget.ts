const MB = 1024 * 1024;

/** What one run is held to. A step is one turn of any loop inside the interpreter. */
export const INTERPRETER_LIMITS = {
  steps: 40_000_000,
  memory: 64 * MB,
  /** In bytes. It holds about a thousand nested calls. */
  stack: 192 * 1024,
  /** In characters of JSON. */
  output: 2 * MB,
} as const;

/** Why a run was cut short, as the end of "It was stopped, because". */
export const STOP_REASONS = {
  steps: `it took more than ${INTERPRETER_LIMITS.steps / 1e6} million steps`,
  memory: `it needed more than ${INTERPRETER_LIMITS.memory / MB} MB of memory`,
  depth: 'its calls were nested too deeply',
  waiting: 'it waited for something that can never happen',
  output: `it wrote more than ${INTERPRETER_LIMITS.output / MB} MB`,
} as const;

export type Stop = keyof typeof STOP_REASONS;
