import { beforeEach, expect, test } from 'vitest';
import { worldSchema } from '$lib/engine/world/schema/world';
import { openZip } from '$lib/formats/containers/zip';
import { openLibrary } from '../../../../tests/support/library';
import { importInto, playIn } from '../../../../tests/support/library-play';
import { countTags, findStories, findWorlds, tagsOf } from './browse';

const [here, there] = [await openLibrary(), await openLibrary()];
const add = (name: string, more = {}) =>
  here.createWorld({
    world: worldSchema.parse({ taleloom: 1, name, openings: [{ text: 'Hello.' }], ...more }),
  });
const own = async (library = here) => (await library.readShelf()).filter((it) => !it.isBundled);
const exchange = async () => {
  await there.mergeIn(await here.backUp());
  await here.mergeIn(await there.backUp());
};

beforeEach(() => Promise.all([here.wipe(), there.wipe()]));

test('a card brings its tags, and the player’s are in no file of it and outlast an update', async () => {
  const card = { name: 'Mira', first_mes: 'Hello.', tags: ['Fantasy'] };
  const { worldId } = await importInto(here, card);
  await here.addTags([worldId], here.parseTags(' #to  finish,, fantasy, To finish'));
  await importInto(here, { ...card, tags: ['Elf'] }, /Update/);
  expect((await own()).map(tagsOf)).toEqual([['to finish', 'fantasy', 'Elf']]);
  const yaml = await (await here.exportStoredWorld(worldId, 'yaml')).blob.text();
  expect(yaml).toContain('Elf');
  expect(yaml).not.toContain('to finish');
  await expect(here.addTags([worldId], ['x'.repeat(41)])).rejects.toThrow('40 characters');
});

test('tags merge by union, a removal travels, and nothing is asked', async () => {
  const id = await add('Moor');
  await exchange();
  await here.addTags([id], ['mine', 'both']);
  await there.addTags([id], ['theirs', 'both']);
  await there.setFavourite([id], true);
  await exchange();
  await here.removeTag([id], 'MINE');
  await there.addTags([id], ['late']);
  await exchange();
  for (const library of [here, there]) {
    const [{ ownTags, isFavourite }] = await own(library);
    expect([ownTags.toSorted(), isFavourite]).toEqual([['both', 'late', 'theirs'], true]);
    expect(await library.listClashes()).toEqual([]);
  }
});

test('labels wait in the bin with their worlds, and are erased with them', async () => {
  const ids = [await add('Moor'), await add('Fen')];
  const items = ids.map((id) => ({ kind: 'world', id }));
  await here.addTags(ids, ['wet']);
  await here.moveAllToBin(items);
  expect(await own()).toEqual([]);
  await here.putAllBack(items);
  expect(countTags((await own()).map(tagsOf))).toMatchObject([{ tag: 'wet', count: 2 }]);
  await here.erase(items[0]);
  expect(await here.db.settings.count()).toBe(1);
});

test('search finds names, tags and stories, and favourites lead every order', async () => {
  const cafe = await add('Café 10', { tags: ['Cosy'] });
  await add('Café 9');
  const moor = await add('Moor');
  await here.addTags([moor], ['cosy']);
  await playIn(here, await here.startStory(cafe), 'The kettle sings.');
  const names = async (search, show = 'all', order = 'name') =>
    findWorlds(await own(), { search, show }, order).map(({ name }) => name);
  expect(await names('cafe')).toEqual(['Café 9', 'Café 10']);
  expect(await names('#COSY moor')).toEqual(['Moor']);
  expect(await names('', 'tag:cosy')).toEqual(['Café 10', 'Moor']);
  await here.setFavourite([moor], true);
  expect(await names('', 'favourites')).toEqual(['Moor']);
  expect(await names('', 'all', 'turns')).toEqual(['Moor', 'Café 10', 'Café 9']);
  const shelf = await own();
  const stories = (search) => findStories(shelf, { search, show: 'all' }).length;
  expect(['kettle', 'cafe kettle', 'moor kettle', 'cafe', ''].map(stories)).toEqual([
    1, 1, 0, 0, 0,
  ]);
});

test('an export of many keeps namesakes apart, and names a world that is gone', async () => {
  await add('Moor');
  await add('Moor');
  const worlds = [...(await own()), { id: 'gone', name: 'Fen' }];
  const { blob, report } = await here.exportStoredWorlds(worlds, 'zip');
  const files = await openZip(blob);
  expect(files.map(({ path }) => path)).toEqual(['moor.zip', 'moor-2.zip']);
  expect(JSON.stringify(report.dropped)).toContain('Fen');
  await importInto(there, await files[1].bytes());
  expect(await own(there)).toMatchObject([{ name: 'Moor' }]);
});
