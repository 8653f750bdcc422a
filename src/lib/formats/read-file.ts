// One file's bytes, told by their content and read into our objects.
import { isTable, nestsDeeperThan, type Json, type JsonTable } from '$lib/base/json';
import { LIMITS } from '$lib/base/limits';
import { validateWorld } from '$lib/engine/world/validate';
import { decodeText, encodeText, startsWith } from './containers/bytes';
import { isPng } from './containers/png';
import { isJpeg } from './containers/zip';
import { isPlainlyFlower, readFlower } from './flower/read-flower';
import { readSystemRules } from './flower/system-rules';
import { FormatError } from './common/format-error';
import { skipped, type Assets, type Imported, type ImportedWorld } from './items/imported';
import { asText, Loose } from './common/loose';
import { readCarriedWorld } from './native/card-png';
import { parseText, tidyText, UNKNOWN_FILE, type ParsedText } from './parse-text';
import { mediaPathsIn, titleOf } from './common/picked-file';
import { NO_CARD, unpackPng } from './read-png';
import { Report } from './common/report';
import { readStoryFile } from './story/story-file';
import { findBook } from './tavern/book-shapes';
import { COVER, type Carrier } from './tavern/card-assets';
import { readBook } from './tavern/read-book';
import { isCard, readCard } from './tavern/read-card';
import { isChat, readChat } from './chat/read-chat';
import { findYumina } from './yumina/detect';
import { readYumina } from './yumina/read-yumina';

/** Takes the files that lie beside this one and belong to it: its media. */
export type Beside = (data: Json, withAssetsFolder: boolean) => Promise<Assets>;

export const flowerConfig = (): Imported =>
  skipped('Flower’s settings', 'Its keys were not read. Enter yours when you connect a model');

const isWebp = (bytes: Uint8Array): boolean =>
  startsWith(bytes.subarray(8), [...encodeText('WEBP')]);

function isOurs(data: JsonTable): boolean {
  if (['taleloom', 'openings', 'behaviors'].some((key) => key in data)) return true;
  const [entry] = Array.isArray(data.entries) ? data.entries : [];
  const hasOurEntries = isTable(entry) && 'text' in entry && !('lorebookVersion' in data);
  return 'name' in data && (hasOurEntries || (isTable(data.variables) && !data.entries));
}

function readOurs({ data, yaml, locate }: ParsedText, assets: Assets): ImportedWorld {
  const { value: world, problems } = validateWorld(data);
  if (!world) throw new FormatError(locate(problems), 'world');
  const report = new Report();
  for (const path of mediaPathsIn(data)) {
    if (!path.startsWith('assets/') || Object.hasOwn(assets, path)) continue;
    report.change('Media that came without its file will not show or play', path);
  }
  return { kind: 'world', format: 'Taleloom world', world, assets, source: yaml, locate, report };
}

function withCover(imported: ImportedWorld, { picture }: Carrier): ImportedWorld {
  if (!picture) return imported;
  return { ...imported, world: { ...imported.world, cover: COVER }, assets: { [COVER]: picture } };
}

function refuseDeep(data: Json): void {
  if (!nestsDeeperThan(data, LIMITS.nesting)) return;
  throw new FormatError(`It is nested past the limit of ${LIMITS.nesting} levels.`);
}

async function readData(
  parsed: ParsedText,
  path: string,
  beside: Beside,
  carrier?: Carrier,
): Promise<Imported> {
  const title = titleOf(path);
  const { data: given } = parsed;
  if (isTable(given) && 'taleloomStory' in given) {
    const [file, assets] = [readStoryFile(given), await beside({}, true)];
    return { kind: 'story', format: 'Taleloom story', file, assets, report: new Report() };
  }
  refuseDeep(given);
  if (isChat(given)) return readChat(given, title);
  // Some tools export a list of one.
  const data = Array.isArray(given) && given.length === 1 ? given[0] : given;
  if (!isTable(data)) throw new FormatError(UNKNOWN_FILE);
  const flower = (): Imported => {
    const item = readFlower(data, path);
    if (!item) throw new FormatError(UNKNOWN_FILE);
    return item;
  };
  if (isPlainlyFlower(data)) return flower();
  if (isOurs(data)) {
    const named =
      data.name === null ? { data: { ...data, name: title }, yaml: undefined } : { data };
    return readOurs({ ...parsed, ...named }, await beside(data, true));
  }

  const yumina = data.spec ? undefined : findYumina(data);
  if (yumina) return withCover(readYumina(yumina, title), carrier ?? {});
  if (isCard(data)) {
    const media = new Loose(data).part('data').peek('assets') ?? [];
    const around = carrier ?? { files: await beside(media, /(^|\/)card\.json$/i.test(path)) };
    return readCarriedWorld(data, around) ?? readCard(data, title, around);
  }
  const book = findBook(data);
  if (book) return readBook(book, title);
  if ('findRegex' in data) {
    const name = asText(data.scriptName) ?? title;
    return skipped('Regex script', `Regex scripts are not run: ${name}`);
  }
  return flower();
}

/** Throws a `FormatError` that names the cause. Zips are opened by `readFiles`. */
export async function readFile(bytes: Uint8Array, path: string, beside: Beside): Promise<Imported> {
  if (isPng(bytes)) {
    const { text, carrier } = unpackPng(bytes);
    return readData(parseText(tidyText(text)), path, beside, carrier);
  }
  if (isJpeg(bytes) || isWebp(bytes)) {
    throw new FormatError(NO_CARD);
  }
  if (startsWith(bytes, [...encodeText('SQLite format')])) {
    return skipped('Database', 'Stories in Flower’s database, which has no export');
  }
  const text = tidyText(decodeText(bytes));
  // Told before parsing, so that not even an error can quote a key.
  if (/^\w+_api_key\s*:/im.test(text)) return flowerConfig();
  const systemRules = readSystemRules(text, path);
  if (systemRules) return systemRules;
  const parsed = parseText(text);
  const item = await readData(parsed, path, beside);
  for (const line of parsed.cutLines ?? []) {
    item.report.change(
      'What follows a # is a comment, unless the text is in quotes',
      `line ${line}`,
    );
  }
  return item;
}
