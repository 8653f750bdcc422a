import { slug } from '$lib/base/text';
import type { TextRunner } from '$lib/engine/step/text-runner';
import { Report } from './common/report';
import { blobOf, refuseIfTooLarge } from './containers/bytes';
import { makeZip } from './containers/zip';
import type { MediaFiles } from './items/imported';
import type { WorldToExport, Written } from './items/written';
import type { StoryFile } from './items/story';
import { asShown } from './story/as-shown';
import { FORMATS } from './table';

type Table = typeof FORMATS;
type Having<Writer> = {
  [Id in keyof Table]: Writer extends keyof Table[Id] ? Id : never;
}[keyof Table];
export type WorldFormat = Having<'writeWorld'>;
export type StoryFormat = Having<'writeStory'>;

const having = <Writer extends string>(writer: Writer): Having<Writer>[] =>
  Object.entries(FORMATS).flatMap(([id, format]) =>
    writer in format ? [id as Having<Writer>] : [],
  );
export const WORLD_FORMATS = having('writeWorld');
export const STORY_FORMATS = having('writeStory');

export interface Exported {
  name: string;
  type: string;
  blob: Blob;
  /** What the format loses. */
  report: Report;
}

const TYPES: Record<string, string> = {
  yaml: 'application/yaml',
  json: 'application/json',
  jsonl: 'application/jsonl',
  zip: 'application/zip',
  png: 'image/png',
  md: 'text/markdown',
  html: 'text/html',
};

async function exported(
  title: string,
  write: (report: Report) => Written | Promise<Written>,
): Promise<Exported> {
  const report = new Report();
  const [ending, content] = await write(report);
  const isOnePiece = typeof content === 'string' || content instanceof Uint8Array;
  const blob = isOnePiece ? blobOf(content) : (await makeZip(content)).blob;
  // No file is written that could not be read again.
  if (isOnePiece) refuseIfTooLarge(blob.size);
  return {
    name: `${[...slug(title)].slice(0, 60).join('') || 'untitled'}.${ending}`,
    type: TYPES[ending.replace(/.*\./, '')] ?? 'application/octet-stream',
    blob,
    report,
  };
}

export const exportWorld = (given: WorldToExport, format: WorldFormat): Promise<Exported> =>
  exported(given.world.name, (report) => FORMATS[format].writeWorld(given, report));

/** `loadTexts` is called only for a book of a story that has rewrites. */
export async function exportStory(
  given: StoryFile,
  assets: MediaFiles,
  format: StoryFormat,
  loadTexts: () => Promise<TextRunner>,
): Promise<Exported> {
  const file = 'isShown' in FORMATS[format] ? await asShown(given, loadTexts) : given;
  return exported(file.story.name, (report) => FORMATS[format].writeStory(file, assets, report));
}
