/** US dollars per token. */
export interface Prices {
  input: number;
  output: number;
  cached?: number;
}

/** What a provider's list says about one model. Sizes are in tokens. */
export interface ModelFacts {
  id: string;
  name?: string;
  context?: number;
  maxOutput?: number;
  prices?: Prices;
  hasTools?: boolean;
  hasSchema?: boolean;
}

/** Only what the player set is sent. */
export interface Sampling {
  temperature?: number;
  topP?: number;
  topK?: number;
  frequencyPenalty?: number;
  presencePenalty?: number;
}

/** The player's own settings for a connection. */
export interface ModelSettings {
  /** Replaces the listed context size. */
  context?: number;
  /** The most tokens for one reply, reasoning included. */
  replyLimit?: number;
  sampling?: Sampling;
}
