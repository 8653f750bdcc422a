export type FaultKind =
  | 'key'
  | 'credit'
  | 'model'
  | 'moderation'
  | 'busy'
  | 'overflow'
  | 'parameter'
  | 'cut'
  | 'stalled'
  | 'empty'
  | 'unreachable'
  | 'server';

export interface FaultFacts {
  status?: number;
  /** Seconds that a busy provider asked for. */
  wait?: number;
  /** After an overflow: the tokens that the provider takes, and its count of the prompt alone. */
  limit?: number;
  promptTokens?: number;
  /** Its count of the prompt and the reply limit together. */
  requested?: number;
  /** The longest reply that the credit left would pay for. */
  affordable?: number;
  /** The provider's own words about a refused request, to find the parameter in. */
  refusal?: string;
}

/** Its message is for the player: the cause, then the fix. It never holds a key. */
export class ModelError extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
    readonly facts: FaultFacts = {},
  ) {
    super(message);
  }
}
