import type { World } from '$lib/engine/world/types';
import type { Report } from './report';

/** A world's files, by the path that it refers to them with. */
export type Assets = Record<string, Uint8Array>;

export interface ImportedWorld {
  kind: 'world' | 'lorebook';
  /** What the file was, in words. */
  format: string;
  world: World;
  assets: Assets;
  /** The YAML as its creator wrote it, when the file is our own. */
  source?: string;
  /** It is meant to be added to another world. */
  part?: boolean;
  report: Report;
}
