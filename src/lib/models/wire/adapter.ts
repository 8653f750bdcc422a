import type { ModelFacts, Reasoning, Sampling } from '$lib/engine/prompt/model-settings';
import type { Usage } from '$lib/engine/story/node';
import type { ModelEvent, ModelRequest } from '../model';
import type { Provider } from '../providers';

/** A parameter that a call can do without. */
export interface OptionalParameter {
  name: string;
  /** Other words by which a refusal may name it. */
  aliases?: string[];
  /** What the player is told is left out, if it is. */
  label?: string;
  /** It is given up after a refusal that names nothing. */
  isSuspect?: true;
}

export interface Parameters {
  /** The value, until the provider has refused the parameter. */
  optional<T>(offer: OptionalParameter, value: T | undefined): T | undefined;
  /** The first of the values that the provider has not refused. */
  firstOf<T>(offer: OptionalParameter, values: readonly T[]): T | undefined;
}

/** One request, with every setting worked out. */
export interface WireCall extends Omit<ModelRequest, 'signal'>, Parameters {
  provider: Provider;
  model: string;
  maxTokens: number;
  sampling: Sampling;
  /** Left out, it is the model's own. */
  reasoning?: Reasoning;
  isReasoningChosen: boolean;
}

/** What a stream has said so far, besides its text. */
export interface StreamProgress {
  finish?: 'stop' | 'length' | 'blocked';
  /** What the provider said of a block. */
  blockedFor?: string;
  /** The provider's own error. */
  error?: unknown;
  usage?: Omit<Usage, 'job' | 'model'>;
  /** By position, as their arguments arrive in pieces. */
  tools: Map<number, { name: string; input: string }>;
}

/** One wire protocol. It only translates: sending, waiting and retrying are shared. */
export interface Adapter {
  headers(key: string): Record<string, string>;
  request(call: WireCall): { path: string; body: object };
  /** Gives one chunk's text and thinking, and notes the rest in `progress`. */
  read(chunk: object, progress: StreamProgress): Iterable<ModelEvent>;
  list(get: (path: string) => Promise<unknown>): Promise<ModelFacts[]>;
}
