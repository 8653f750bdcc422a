import type { ModelFacts, ModelSettings } from '$lib/engine/prompt/model-settings';
import type { ModelChoice } from '$lib/engine/story/story';

/** Where a model is reached. The key is a separate record, so that no export can include it. */
export interface Connection extends ModelSettings {
  id: string;
  provider: string;
  name: string;
  url: string;
  /** The model last used. Empty between signing in and picking one. */
  model: string;
  /** Every model picked so far, as it was listed then. */
  models?: ModelFacts[];
  /** Does the tracking and summaries of stories narrated through this connection. */
  background?: ModelChoice;
  /** The server was given a key, so is useless while that is forgotten. */
  keyed?: boolean;
  usedAt?: number;
}

export interface KeyRecord {
  connectionId: string;
  key: string;
}
