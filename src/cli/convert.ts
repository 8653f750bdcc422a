import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { stringify } from 'yaml';
import { exportStory, exportWorld, STORY_FORMATS, WORLD_FORMATS } from '$lib/formats/export';
import type { Exported } from '$lib/formats/export';
import { characterAsWorld } from '$lib/formats/flower/read-flower';
import { isWorld, type Assets, type Imported } from '$lib/formats/items/imported';
import { describeLine, Report } from '$lib/formats/common/report';
import { chatToStory, worldForChat } from '$lib/formats/chat/chat-to-story';
import type { StoryFile } from '$lib/formats/items/story';
import { storyData } from '$lib/formats/story/story-file';
import { loadTexts } from '$lib/sandbox/texts/load-texts';
import { printable, readOne } from './read';

type Written = Pick<Exported, 'blob' | 'report'>;

const FORMATS: readonly string[] = [...WORLD_FORMATS, ...STORY_FORMATS];
const NAMES_SHOWN = 10;

function asData(data: object, to: string): Written | undefined {
  if (to !== 'yaml' && to !== 'json') return undefined;
  const text =
    to === 'json' ? `${JSON.stringify(data, null, 2)}\n` : stringify(data, { lineWidth: 0 });
  return { blob: new Blob([text]), report: new Report() };
}

async function writeStory(
  file: StoryFile,
  assets: Assets,
  to: string,
): Promise<Written | undefined> {
  const format = STORY_FORMATS.find((known) => known === to);
  return format ? exportStory(file, assets, format, loadTexts) : asData(storyData(file), to);
}

/** Undefined if this sort of file has no such form. */
async function write(item: Imported, to: string): Promise<Written | undefined> {
  const format = WORLD_FORMATS.find((known) => known === to);
  // Without the source, so that the same world always gives the same file.
  if (isWorld(item))
    return format && exportWorld({ world: item.world, assets: item.assets }, format);
  switch (item.kind) {
    case 'rule':
      return asData(item.rule, to);
    case 'character': {
      const { name, backstory: persona = '' } = item.persona;
      const asRole = (): Promise<Written> | undefined =>
        format && exportWorld({ world: characterAsWorld(item), assets: {} }, format);
      return asData({ id: item.id, name, persona }, to) ?? asRole();
    }
    case 'story':
      return writeStory(item.file, item.assets, to);
    case 'chat':
      return writeStory(
        chatToStory(item.chat, worldForChat(item.chat), 'chat', item.report),
        {},
        to,
      );
    case 'choices':
      return asData({ world_id: item.world, character_id: item.character, rules: item.rules }, to);
    case 'skipped':
      return undefined;
  }
}

export async function convert(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { to: { type: 'string' }, output: { type: 'string', short: 'o' } },
  });
  const [path, ...others] = positionals;
  const to = values.to?.toLowerCase() ?? '';
  if (!path || others.length || !FORMATS.includes(to)) {
    throw new Error(`Give one file and a format: taleloom convert FILE --to ${FORMATS.join('|')}`);
  }
  const item = await readOne(path);
  const written = await write(item, to);
  if (!written) throw new Error(`${path}: This file (${item.format}) cannot be written as ${to}.`);
  for (const { changed, dropped } of [item.report, written.report]) {
    for (const line of changed)
      console.error(printable(`Changed: ${describeLine(line, NAMES_SHOWN)}`));
    for (const line of dropped) {
      console.error(printable(`Not carried over: ${describeLine(line, NAMES_SHOWN)}`));
    }
  }
  const bytes = new Uint8Array(await written.blob.arrayBuffer());
  if (values.output) await writeFile(values.output, bytes);
  else process.stdout.write(bytes);
  return 0;
}
