import type { ModelFacts, Sampling } from '$lib/engine/prompt/model-settings';
import type { Usage } from '$lib/engine/story/node';
import type { ModelEvent, ModelRequest } from '../model';
import type { Provider } from '../providers';

/** One request, with every setting worked out. */
export interface Call extends Omit<ModelRequest, 'signal'> {
  provider: Provider;
  model: string;
  maxTokens: number;
  sampling: Sampling;
  /**
   * Wraps a parameter that the call can do without: gives undefined once the provider has refused
   * it. `aliases` are other words by which a refusal may name it.
   */
  optional<T>(name: string, value: T | undefined, ...aliases: string[]): T | undefined;
}

/** What a stream has said so far, besides its text. */
export interface Progress {
  finish?: 'stop' | 'length' | 'blocked';
  /** The provider's own error. */
  error?: unknown;
  usage?: Omit<Usage, 'job' | 'model'>;
  /** By position, as their arguments arrive in pieces. */
  tools: Map<number, { name: string; input: string }>;
}

/** One wire protocol. It only translates: sending, waiting and retrying are shared. */
export interface Adapter {
  headers(key: string): Record<string, string>;
  request(call: Call): { path: string; body: object };
  /** Gives one chunk's text and thinking, and notes the rest in `progress`. */
  read(chunk: object, progress: Progress): Iterable<ModelEvent>;
  list(get: (path: string) => Promise<unknown>): Promise<ModelFacts[]>;
}
