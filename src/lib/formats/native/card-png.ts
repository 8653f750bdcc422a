// A card PNG that carries the whole world in an extension, so that it is a picture that plays.
import { equal, own, type JsonTable } from '$lib/base/json';
import { LIMITS } from '$lib/base/limits';
import { hash } from '$lib/engine/expression/dice';
import { validateWorld } from '$lib/engine/world/validate';
import { encodeText, sizeInWords, toBase64 } from '../containers/bytes';
import { isPng, openPng, stripedPng, withTexts } from '../containers/png';
import { valid } from '../common/format-error';
import { ASSET_FOLDERS } from '../common/picked-file';
import type { Assets, ImportedWorld, MediaFiles } from '../items/imported';
import { bytesOfMedia, readMedia } from '../items/media';
import { asText, Loose, over } from '../common/loose';
import { Report } from '../common/report';
import type { Carrier, DataSource } from '../items/source';
import type { WorldToExport } from '../items/written';
import { readCard } from '../tavern/read-card';
import { writeCard } from '../tavern/write-card';

const ASSET_KEYWORD = 'chara-ext-asset_:';
/** Stands for the card's own picture, which need not be in the file twice. */
const THE_PICTURE = 'picture';
const [WIDTH, HEIGHT] = [400, 600];

/** A dusk in a hue of the world's own, for a world with no cover. */
function plainCover(name: string): Uint8Array {
  const hue = hash(name) % 360;
  return stripedPng(WIDTH, HEIGHT, (row) => {
    const light = 36 + (row / HEIGHT) ** 2 * 120;
    const channel = (turn: number): number =>
      Math.round(light * (1 + 0.35 * Math.cos(((hue + row / 12 + turn) * Math.PI) / 180)));
    return [channel(0), channel(120), channel(240)];
  });
}

function isBarePng(bytes: Uint8Array | undefined): bytes is Uint8Array {
  if (!bytes || !isPng(bytes)) return false;
  const { picture, cut } = openPng(bytes);
  return !cut && picture.length === bytes.length;
}

/** A card holds its media as text, which takes a third more room. */
async function readAllThatFit(files: MediaFiles): Promise<Assets> {
  const assets: [string, Uint8Array][] = [];
  let size = 0;
  for (const [path, file] of Object.entries(files)) {
    const bytes = await bytesOfMedia(file);
    if ((size += (bytes.length * 4) / 3) > LIMITS.fileBytes)
      throw new Error(
        `Its media would take a card past the limit of ${sizeInWords(LIMITS.fileBytes)} for a file. Export it as a zip.`,
      );
    assets.push([path, bytes]);
  }
  return Object.fromEntries(assets);
}

/** The file loses nothing, so the report tells only how other programs will play it. */
export async function writeCardPng(given: WorldToExport, report: Report): Promise<Uint8Array> {
  const { world, picture } = given;
  const assets = await readAllThatFit(given.assets);
  for (const { id, name = id } of world.addOns ?? [])
    report.change('Other programs will play it without its add-ons', name);
  const cover = own(assets, world.cover ?? '');
  const carrier = [cover, picture].find(isBarePng) ?? plainCover(world.name);
  const files = Object.entries(assets).map(([path, bytes], i) => {
    return { path, bytes, name: bytes === carrier ? THE_PICTURE : String(i) };
  });
  const places = Object.fromEntries(files.map(({ path, name }) => [path, name]));
  const card = over(writeCard(world, report), {
    data: { extensions: { taleloom: { world: JSON.stringify(world), assets: places } } },
  });
  // Older readers know only `chara`, and get the card without a second copy of the world.
  const older = { ...writeCard(world, new Report()), spec: 'chara_card_v2', spec_version: '2.0' };
  const encode = (data: JsonTable): string => toBase64(encodeText(JSON.stringify(data)));
  return withTexts(carrier, [
    ['chara', encode(older)],
    ['ccv3', encode(card)],
    ...files
      .filter(({ name }) => name !== THE_PICTURE)
      .map(({ name, bytes }): [string, string] => [ASSET_KEYWORD + name, toBase64(bytes)]),
  ]);
}

/** The words of a card, to tell whether another program has edited them. */
function wordsOf(card: JsonTable): unknown[] {
  const data = new Loose(card).part('data');
  const entries = data.part('character_book').items('entries');
  const fields = ['name', 'description', 'personality', 'scenario', 'first_mes'];
  return [...fields.map((key) => data.text(key)), ...entries.map((it) => it.text('content'))];
}

/** The world that one of our cards carries. Undefined for any other card. */
function readCarriedWorld(card: JsonTable, carrier: Carrier): ImportedWorld | undefined {
  const extension = new Loose(card).part('data').part('extensions').part('taleloom');
  const text = extension.text('world');
  if (!text) return undefined;
  const world = valid(validateWorld(JSON.parse(text)), 'world');
  const report = new Report();
  const assets = Object.entries(extension.part('assets').data).flatMap(([path, name]) => {
    const bytes =
      name === THE_PICTURE ? carrier.picture : own(carrier.files ?? {}, asText(name) ?? '');
    if (!bytes) report.drop('Media that the card names but does not hold', path);
    return bytes ? [[path, bytes] as const] : [];
  });
  if (!equal(wordsOf(card), wordsOf(writeCard(world, new Report())))) {
    report.drop(
      'Edits that another program made to the card. This is the world as it was exported',
    );
  }
  return {
    kind: 'world',
    format: 'Taleloom card',
    world,
    assets: Object.fromEntries(assets),
    report,
  };
}

export async function readAnyCard(source: DataSource): Promise<ImportedWorld> {
  const { table, path, title, beside } = source;
  const media = new Loose(table).part('data').peek('assets') ?? [];
  const also = /(^|\/)card\.json$/i.test(path) ? ASSET_FOLDERS : undefined;
  const carrier = source.carrier ?? { files: await readMedia(beside(media, also)) };
  return readCarriedWorld(table, carrier) ?? readCard(table, title, carrier);
}
