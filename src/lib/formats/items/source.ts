// A file at each stage of reading it. A format is told at the first stage that can tell it.
import type { Json, JsonTable } from '$lib/base/json';
import type { Problem } from '$lib/engine/world/problem';
import type { PickedFile } from '../common/picked-file';
import type { Assets, MediaFiles } from './imported';

/** What a card travelled with. */
export interface Carrier {
  /** The PNG that held it. */
  picture?: Uint8Array;
  /** The files beside it, by the path that it names them with. */
  files?: Assets;
}

/** Takes the files that lie beside this one and belong to it: the media that `data` names, and `also`. */
export type Beside = (data: Json, also?: RegExp) => MediaFiles;

/** Sees a file's data before any format does, and gives what is to be read in its place. */
export type Amend = (data: Json) => Json | Promise<Json>;

export interface ParsedText {
  data: Json;
  /** The text, if it is YAML that a person may have written comments in. */
  yaml?: string;
  cutLines?: number[];
  locate(problems: Problem[]): Problem[];
}

export interface DataSource extends ParsedText {
  /** The data as one table, out of the list of one that some tools export. Else empty. */
  table: JsonTable;
  path: string;
  /** For what has no name of its own. */
  title: string;
  beside: Beside;
  carrier?: Carrier;
}

export interface Sources {
  /** A zip's files, by their paths in it. */
  archive: { files: Map<string, PickedFile>; title: string };
  bytes: { bytes: Uint8Array; path: string };
  text: { text: string; path: string };
  data: DataSource;
}
