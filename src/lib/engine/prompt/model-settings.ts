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
  hasReasoning?: boolean;
}

/** Only what the player set is sent. */
export interface Sampling {
  temperature?: number;
  topP?: number;
  topK?: number;
  frequencyPenalty?: number;
  presencePenalty?: number;
}

/** `least` is none, where the model allows that. */
export type Reasoning = 'least' | 'low' | 'medium' | 'high';

/** The player's own settings for a connection. */
export interface ModelSettings {
  /** Replaces the listed context size. */
  context?: number;
  /** The most tokens for one reply, reasoning included. */
  replyLimit?: number;
  /** For narration. Left out, it is the model's own, if the reply limit has room for that. */
  reasoning?: Reasoning;
  sampling?: Sampling;
}
