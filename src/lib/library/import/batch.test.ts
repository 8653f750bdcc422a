import { randomBytes } from 'node:crypto';
import { unzipSync } from 'fflate';
import { beforeEach, expect, test } from 'vitest';
import { cancelled } from '$lib/base/progress';
import {
  bytesIn,
  cardOf,
  picture,
  pickedOf,
  pngWith,
  zipOf,
} from '../../../../tests/support/files';
import { openLibrary } from '../../../../tests/support/library';

const library = await openLibrary();
beforeEach(() => library.wipe());

const cards = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [`${name}.png`, pngWith({ chara: cardOf({ name }) })]));
const shelf = async () =>
  (await library.readShelf()).flatMap(({ name, isBundled }) => (isBundled ? [] : name)).sort();
const chatOf = (length: number) =>
  Array.from({ length }, (_, i) => JSON.stringify({ name: 'Ada', mes: `Line ${i}.` })).join('\n');

async function importAll(files, options = {}) {
  const batch = new library.ImportBatch();
  const asked = await batch.read(Array.isArray(files) ? files : pickedOf(files));
  return { asked, ...(await batch.save({}, options)) };
}

test('a bad file among many is named, and the rest go in', async () => {
  const { imported, failed } = await importAll({ ...cards('Ada', 'Cy'), 'Bo.png': picture() });
  expect([imported.length, failed.map(({ path }) => path)]).toEqual([2, ['Bo.png']]);
  expect(await shelf()).toEqual(['Ada', 'Cy']);
});

test('a cancelled import keeps what it saved, and picking it up again adds only the rest', async () => {
  const files = cards('Ada', 'Bo', 'Cy', 'Di');
  const onProgress = ({ done }) => {
    if (done === 2) throw cancelled();
  };
  expect(await importAll(files, { onProgress })).toMatchObject({ left: 2, failed: [] });
  expect(await shelf()).toEqual(['Ada', 'Bo']);
  expect(await importAll(files)).toMatchObject({ asked: [], known: ['Ada', 'Bo'] });
  expect(await shelf()).toEqual(['Ada', 'Bo', 'Cy', 'Di']);
});

test('a namesake with other words or another picture is not taken for one that is here', async () => {
  const zip = (shade: number) =>
    zipOf({ 'world.yaml': 'taleloom: 1\nname: Moor', 'assets/a.png': picture(shade) });
  await importAll({ ...cards('Ada'), 'moor.zip': zip(1) });
  const files = { 'a.png': pngWith({ chara: cardOf({ first_mes: 'Hi.' }) }), 'moor.zip': zip(2) };
  expect((await importAll(files)).asked.map(({ name }) => name)).toEqual(['Moor', 'Ada']);
  expect(await importAll(files)).toMatchObject({ imported: [], known: ['Moor', 'Ada'] });
});

test('files that were let go to save memory arrive whole, and find each other', async () => {
  const files = pickedOf({
    ...cards('Aa'),
    'ada.png': pngWith({ chara: cardOf({ extensions: { world: 'Harbour' } }) }),
    'Harbour.json': { entries: { 0: { key: ['fog'], content: 'The fog hums.' } } },
    'Night.jsonl': chatOf(3),
  }).map((file) => ({ ...file, size: 15 * 2 ** 20 }));
  const { imported } = await importAll(files);
  const { worldId } = imported.find(({ name }) => name === 'Ada');
  const { story, nodes, world } = await library.loadOpenedStory(imported.at(-1).storyId);
  expect([story.worldId, nodes.length]).toEqual([worldId, 3]);
  expect(world.entries.map(({ text }) => text)).toEqual(['A keeper.', 'The fog hums.']);
  expect(await library.listPaths(worldId)).toEqual(['assets/cover.png']);
});

test('a world whose last file is damaged leaves nothing behind', async () => {
  const noise = new Uint8Array(randomBytes(4000));
  const zip = zipOf({
    'world.yaml': 'taleloom: 1\nname: A',
    'assets/a.png': 'x',
    'assets/b.png': noise,
  });
  zip[2000] ^= 1;
  const { failed } = await importAll({ 'a.zip': zip });
  expect(failed[0].problems[0].message).toMatch(/^assets\/b\.png: The zip is damaged/);
  expect(Object.values(await library.readContents()).flat()).toEqual([]);
});

test('a story too long for one file is exported in several, and comes back whole', async () => {
  const [{ storyId }] = (await importAll({ 'a.jsonl': chatOf(2001) })).imported;
  const made = await library.exportStoredStory(storyId, 'story');
  const { imported } = await importAll({ story: made.blob });
  expect(imported).toHaveLength(1);
  const [before, after] = await Promise.all([storyId, imported[0].storyId].map(library.loadStory));
  expect(JSON.parse(JSON.stringify(after.nodes))).toEqual(JSON.parse(JSON.stringify(before.nodes)));

  const { 'turns/2.json': lost, ...rest } = unzipSync(await bytesIn(made));
  const { failed } = await importAll({ story: zipOf(rest) });
  expect(failed[0].problems[0].message).toContain('without turns/2.json');
});
