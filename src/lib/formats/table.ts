// Every format, once: how it is told, read and written.
import { isChat, readChat } from './chat/read-chat';
import { writeChat } from './chat/write-chat';
import { FormatError } from './common/format-error';
import type { Report } from './common/report';
import { isJpeg, isWebp } from './containers/bytes';
import { findFlowerConfig } from './flower/config';
import { isPlainlyFlower, readFlower } from './flower/read-flower';
import { readSystemRules } from './flower/system-rules';
import type { Imported, MediaFiles } from './items/imported';
import type { Sources } from './items/source';
import type { WorldToExport, Written } from './items/written';
import { readAnyCard, writeCardPng } from './native/card-png';
import { isOurWorld, readOurWorld } from './native/read-world';
import { textWriter, writeStoryFile, yamlOf, zipWith } from './native/write-files';
import { isBackyardCharacter, readBackyardArchive } from './other-apps/backyard';
import { readBackyardCharacter } from './other-apps/backyard';
import { readNovelAi } from './other-apps/novelai';
import { readPersonas } from './other-apps/personas';
import { findUnusedBytes, findUnusedData } from './other-apps/unused';
import { readStory } from './story/read-story';
import type { StoryFile } from './items/story';
import { writeHtml, writeMarkdown } from './story/write-readable';
import { findBook, findEntryList } from './tavern/book-shapes';
import { withCover } from './tavern/card-assets';
import { readBook } from './tavern/read-book';
import { isCard } from './tavern/read-card';
import { NO_CARD } from './tavern/read-png';
import { findYumina } from './yumina/detect';
import { readYumina } from './yumina/read-yumina';
import { writeYumina } from './yumina/write-yumina';
import { readPreset } from './tavern/read-preset';
import { readRegexFile } from './tavern/read-regex-file';

type Read = Imported | Imported[] | undefined | false;

/** A reader for each stage at which it can be told. One that finds another format gives nothing. */
type Readers = { [Stage in keyof Sources]?: (source: Sources[Stage]) => Read | Promise<Read> };

interface Format extends Readers {
  writeWorld?: (given: WorldToExport, report: Report) => Written | Promise<Written>;
  writeStory?: (story: StoryFile, assets: MediaFiles, report: Report) => Written;
  /** It is for reading, and is given the story as the screen shows it. */
  isShown?: true;
}

function refuse(why: string): never {
  throw new FormatError(why);
}

/** In the order that they are tried: files that say what they are, then those told by their shape. */
export const FORMATS = {
  backup: {
    archive: ({ files }) =>
      files.has('backup.json') &&
      refuse('This is a backup. Restore it in Settings, under Storage.'),
  },
  picture: { bytes: ({ bytes }) => (isJpeg(bytes) || isWebp(bytes)) && refuse(NO_CARD) },
  story: {
    data: (source) => 'taleloomStory' in source.table && readStory(source),
    writeStory: writeStoryFile,
  },
  backyard: {
    archive: readBackyardArchive,
    data: ({ table, title }) => isBackyardCharacter(table) && readBackyardCharacter(table, title),
  },
  novelAi: { data: readNovelAi },
  personas: { data: ({ table }) => readPersonas(table) },
  preset: { data: ({ table, title }) => readPreset(table, title) },
  regex: { data: readRegexFile },
  unused: { bytes: findUnusedBytes, data: ({ table }) => findUnusedData(table) },
  jsonl: {
    data: ({ data, title }) => isChat(data) && readChat(data, title),
    writeStory: (story, _, report) => ['jsonl', writeChat(story, report)],
  },
  flower: {
    text: ({ text, path }) => findFlowerConfig(text) ?? readSystemRules(text, path),
    data: ({ table, path }) => isPlainlyFlower(table) && readFlower(table, path),
  },
  yaml: {
    data: (source) => isOurWorld(source.table) && readOurWorld(source),
    writeWorld: textWriter('yaml', yamlOf),
  },
  json: { writeWorld: textWriter('json', ({ world }) => world) },
  zip: { writeWorld: (given) => ['zip', zipWith('world.yaml', yamlOf(given), given.assets)] },
  yumina: {
    data: ({ table, title, carrier }) => {
      const found = findYumina(table);
      return found && withCover(readYumina(found, title), carrier);
    },
    writeWorld: textWriter('yumina.json', ({ world }, report) => writeYumina(world, report)),
  },
  card: {
    data: (source) => isCard(source.table) && readAnyCard(source),
    writeWorld: async (given, report): Promise<Written> => [
      'png',
      await writeCardPng(given, report),
    ],
  },
  lorebook: {
    data: ({ data, table, title }) => {
      const book = findBook(table) ?? findEntryList(data);
      return book && readBook(book, title);
    },
  },
  // Last, as so little marks one of Flower's files when it has no id.
  bareFlower: { data: ({ table, path }) => readFlower(table, path) },
  markdown: { writeStory: (story) => ['md', writeMarkdown(story)], isShown: true },
  html: { writeStory: (story) => ['html', writeHtml(story)], isShown: true },
} satisfies Record<string, Format>;

/** What the first format to know a file makes of it. Undefined if none does at this stage. */
export async function readAs<Stage extends keyof Sources>(
  stage: Stage,
  source: Sources[Stage],
): Promise<Imported[] | undefined> {
  for (const format of Object.values<Format>(FORMATS)) {
    const read = await (format as Readers)[stage]?.(source);
    if (read) return [read].flat();
  }
  return undefined;
}
