import type { JsonTable } from '$lib/base/json';
import type { Sampling } from '$lib/engine/prompt/model-settings';
import type { Message } from '$lib/engine/story/message';
import type { TokenRates } from '$lib/base/tokens';
import type { Usage } from '$lib/engine/story/node';

export interface Tool {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: JsonTable;
}

export interface ModelRequest {
  /** One system message, then alternating turns that start and end with the user. */
  messages: Message[];
  /** How many leading messages the next request is expected to repeat, for a provider's cache. */
  stableMessages?: number;
  /** Asks for JSON of this shape, where the provider can enforce one. Validate the answer anyway. */
  schema?: JsonTable;
  /** Offered only if the model `hasTools`. */
  tools?: Tool[];
  maxTokens?: number;
  /** Lies over the connection's own. */
  sampling?: Sampling;
  /**
   * A job that no one reads as it is written. It asks for the least reasoning that the model
   * allows, has room for that on top of `maxTokens`, and ignores the player's settings for prose.
   */
  background?: true;
  signal?: AbortSignal;
}

export type ModelEvent =
  | { type: 'text'; text: string }
  | { type: 'thinking'; text: string }
  /** `input` is JSON text, as the model wrote it. */
  | { type: 'tool'; name: string; input: string }
  /** The provider is busy, and the request will be tried again. */
  | { type: 'wait'; seconds: number; reason: string }
  /** Something that the player should be told once. */
  | { type: 'notice'; text: string }
  /** What the provider reported of one try. It comes before the throw if that try fails. */
  | { type: 'usage'; usage: Omit<Usage, 'job' | 'model'> }
  | { type: 'finish'; reason: 'stop' | 'length' };

export interface Model {
  id: string;
  /** The most tokens for a prompt, with room for the reply already taken off. */
  promptBudget: number;
  rates?: TokenRates;
  hasTools?: boolean;
  /** Ends with a `finish` event, or throws a `ModelError`. An abort throws too. */
  stream(request: ModelRequest): AsyncIterable<ModelEvent>;
}
