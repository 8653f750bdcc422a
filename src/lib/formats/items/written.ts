import type { World } from '$lib/engine/world/types';
import type { Assets } from './imported';

export interface WorldToExport {
  world: World;
  assets: Assets;
  /** The creator's own YAML, which keeps their comments. */
  source?: string;
  /** A PNG for a card, when the cover is not one. */
  picture?: Uint8Array;
}

/** What a format's writer makes. */
export type Written = [ending: string, content: string | Uint8Array];
