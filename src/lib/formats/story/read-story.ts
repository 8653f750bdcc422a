import type { Json } from '$lib/base/json';
import { FormatError } from '../common/format-error';
import { asNumber } from '../common/loose';
import { ASSET_FOLDERS } from '../common/picked-file';
import { Report } from '../common/report';
import { decodeText } from '../containers/bytes';
import { parseJson } from '../containers/json-text';
import type { ImportedStory } from '../items/imported';
import { readMedia } from '../items/media';
import type { DataSource } from '../items/source';
import { upgradeCard } from '../tavern/upgrade';
import { readStoryFile, turnFileName } from './story-file';

/** A long story's nodes lie beside it, in numbered files. */
async function nodesBeside({ beside }: DataSource, count: number): Promise<Json[]> {
  const files = beside({}, /^turns\//);
  const nodes: Json[][] = [];
  for (let i = 0; i < count; i++) {
    const path = turnFileName(i);
    const file = files[path];
    if (!file) throw new FormatError(`It came without ${path}. Import the whole zip.`, 'story');
    const [bytes] = Object.values(await readMedia({ [path]: file }));
    nodes.push([parseJson(decodeText(bytes ?? new Uint8Array()))].flat());
  }
  return nodes.flat();
}

export async function readStory(source: DataSource): Promise<ImportedStory> {
  const { turnFiles, ...data } = source.table;
  const unread = source.beside({}, ASSET_FOLDERS);
  const count = asNumber(turnFiles);
  const read = readStoryFile(count ? { ...data, nodes: await nodesBeside(source, count) } : data);
  // A story of format 1 holds its card as that release read it.
  const file = data.taleloomStory === 1 ? { ...read, world: upgradeCard(read.world) } : read;
  return {
    kind: 'story',
    format: 'Taleloom story',
    file,
    assets: {},
    unread,
    report: new Report(),
  };
}
