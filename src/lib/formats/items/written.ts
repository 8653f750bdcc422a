import type { World } from '$lib/engine/world/types';
import type { ZipFiles } from '../containers/zip';
import type { MediaFiles } from './imported';

export interface WorldToExport {
  world: World;
  assets: MediaFiles;
  /** The creator's own YAML, which keeps their comments. */
  source?: string;
  /** A PNG for a card, when the cover is not one. */
  picture?: Uint8Array;
}

/** What a format's writer makes. */
export type Written = [ending: string, content: string | Uint8Array | ZipFiles];
