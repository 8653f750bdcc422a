import { beforeEach, expect, test, vi } from 'vitest';
import { addOnsOf, hostOf } from '$lib/engine/world/joined';
import type { AddOnUse } from '$lib/engine/world/types';
import { exportStory } from '$lib/formats/export';
import { cardOf, importWorld, picture, pngWith, said } from '../../../../tests/support/files';
import { openLibrary, type Library } from '../../../../tests/support/library';
import { importInto, playIn } from '../../../../tests/support/library-play';

const [here, there] = [await openLibrary(), await openLibrary()];
beforeEach(() => Promise.all([here.wipe(), there.wipe()]));

const BOAT = { taleloom: 1, name: 'Boat', variables: { fuel: { type: 'number', start: 10 } } };
const TOWN = { taleloom: 1, name: 'Town', entries: [{ text: 'A town.' }] };

async function add(file: unknown): Promise<Required<Pick<AddOnUse, 'id' | 'from'>>> {
  const { worldId } = await importInto(here, file, /new world|copy/);
  return { id: (await here.openWorld(worldId)).world.id, from: worldId };
}

async function storyWith(host: { from: string }, addOns: AddOnUse[], ...replies: string[]) {
  const id = await here.startStory(host.from);
  await here.storyStore.save(id, { addOns }, []);
  await playIn(here, id, ...replies);
  return id;
}

async function seen(library: Library, storyId: string) {
  const session = await playIn(library, storyId);
  const { world, state } = session.snapshot;
  return {
    standings: addOnsOf(world).map(({ key, standing }) => `${key} ${standing}`),
    values: Object.keys(world.variables).map((id) => state.variables[id]),
    prompt: session.nextPrompt({ budget: 8000 }).messages,
  };
}

async function fileOf(storyId: string) {
  const { file, assets } = await here.loadStoryToExport(storyId);
  return (await exportStory(file, assets, 'story')).blob;
}

test('an update of an add-on reaches its uses, and one of the host keeps its add-ons', async () => {
  const [town, boat] = [await add(TOWN), await add(BOAT)];
  await here.saveWorldAddOns(town.from, [boat]);
  const story = await storyWith(town, [], '[fuel: -2]');
  await here.addOnCodeAllowed(boat.from).set(true);
  await importInto(here, { ...BOAT, entries: [{ text: 'New sails.' }] }, /Update/);
  await importInto(here, { ...TOWN, entries: [{ text: 'A city.' }] }, /Update/);
  const { values, prompt } = await seen(here, story);
  expect(values).toEqual([8]);
  expect(prompt[0].content).toMatch(/A city.*New sails/s);
  expect(await here.addOnCodeAllowed(boat.from).get()).toBeNull();
});

test('a clash that an update brings holds the add-on back, and loses none of its values', async () => {
  const [town, boat] = [await add(TOWN), await add(BOAT)];
  const story = await storyWith(town, [boat], '[fuel: -2]');
  await importInto(here, { ...TOWN, variables: { fuel: { type: 'number', start: 50 } } }, /Update/);
  await playIn(here, story, '[fuel: -1]');
  expect(await seen(here, story)).toMatchObject({ standings: ['boat clashing'], values: [49] });
  await importInto(here, TOWN, /Update/);
  expect(await seen(here, story)).toMatchObject({ standings: ['boat on'], values: [8] });
});

test('an open story follows its list, its add-ons and the bin', async () => {
  const [town, boat] = [await add(TOWN), await add(BOAT)];
  const session = await playIn(here, await storyWith(town, []), 'So.');
  session.start([here.followAddOns]);
  const has = (...ids: string[]) =>
    vi.waitFor(() => expect(Object.keys(session.snapshot.world.variables)).toEqual(ids), 10_000);
  await session.change({ addOns: [{ id: 'inventory' }, boat] });
  await has('money', 'inventory', 'fuel');
  await importInto(here, { ...BOAT, variables: { oars: { type: 'number' } } }, /Update/);
  await has('money', 'inventory', 'oars');
  await here.moveToBin({ kind: 'world', id: boat.from });
  await has('money', 'inventory');
  await session.change({ addOns: undefined });
  await has();
  expect(hostOf(session.snapshot.world)).toBe(session.snapshot.world);
  await session.close();
});

test('a story’s file carries its add-ons, theirs and their pictures, and plays on the same', async () => {
  const keeper = await add(pngWith({ chara: cardOf({ name: 'Keeper' }) }));
  const pilot = await add(pngWith({ chara: cardOf({ name: 'Pilot', description: 'Steers.' }) }));
  const [boat, town] = [await add(BOAT), await add(TOWN)];
  await here.saveAsset(pilot.from, 'assets/cover.png', picture(7));
  await here.saveWorldAddOns(pilot.from, [boat, keeper]);
  await here.saveWorldAddOns(keeper.from, [{ ...town, enabled: false }]);
  const story = await storyWith(keeper, [pilot, { id: 'checks' }], '[fuel: -2]');
  const [before, file] = [await seen(here, story), await fileOf(story)];
  expect(before.standings).toEqual(['town off', 'boat on', 'pilot on', 'checks on']);

  for (const library of [there, there, here]) {
    const { storyId } = await importInto(library, file);
    expect(await seen(library, storyId)).toEqual(before);
    expect((await library.db.worldCards.toArray()).map(({ name }) => name).sort()).toEqual([
      'Boat',
      'Keeper',
      'Pilot',
      'Town',
    ]);
  }
  const [{ id }] = await there.db.worldCards.where({ slug: 'pilot' }).toArray();
  expect(await there.loadAssets(id)).toEqual({ 'assets/cover.png': picture(7) });
  expect(JSON.stringify(await there.db.worlds.toArray())).not.toContain('carried');
});

test('an add-on that is here in another version arrives as one copy, and overwrites nothing', async () => {
  const story = await storyWith(await add(TOWN), [await add(BOAT)], '[fuel: -2]');
  const mine = await importInto(there, { ...BOAT, description: 'Mine.' });
  for (const time of [1, 2]) {
    const { storyId } = await importInto(there, await fileOf(story));
    expect(await seen(there, storyId), `import ${time}`).toEqual(await seen(here, story));
  }
  expect((await there.db.worldCards.toArray()).map(({ name }) => name).sort()).toEqual([
    'Boat',
    'Boat 2',
    'Town',
  ]);
  expect((await there.openWorld(mine.worldId)).world.description).toBe('Mine.');
});

test.each(['yaml', 'json', 'zip', 'card'])(
  'a world exported as %s carries its add-ons',
  async (format) => {
    const town = await add(TOWN);
    await here.saveWorldAddOns(town.from, [await add(BOAT), { id: 'inventory' }]);
    const { worldId } = await importInto(
      there,
      (await here.exportStoredWorld(town.from, format)).blob,
    );
    expect((await seen(there, await there.startStory(worldId))).standings).toEqual([
      'boat on',
      'inventory on',
    ]);
    expect((await there.openWorld(worldId)).source ?? '').not.toContain('carried');
  },
);

test('an export to Yumina has them copied in', async () => {
  const town = await add(TOWN);
  await here.saveWorldAddOns(town.from, [await add(BOAT)]);
  const { world } = await importWorld((await here.exportStoredWorld(town.from, 'yumina')).blob);
  expect(Object.keys(world.variables)).toEqual(['fuel']);
});

test('a file cannot draw in a world of the library by its name', async () => {
  await add(BOAT);
  const addOns = ['boat', { id: 'other', from: 'boat' }];
  const { worldId, report } = await importInto(here, { ...TOWN, addOns });
  expect(said(report, 'dropped')).toBe(
    'Add-ons that the file names but does not hold: boat, other.',
  );
  expect((await seen(here, await here.startStory(worldId))).values).toEqual([]);
});

test('new stories start with the defaults, and deleting one knows who uses it', async () => {
  const [town, boat] = [await add(TOWN), await add(BOAT)];
  const old = await storyWith(town, []);
  expect(await here.usersOf([boat.from])).toBeUndefined();
  await here.defaultAddOns.set([boat, { id: 'checks', enabled: false }]);
  const [story, own] = [await here.startStory(town.from), await here.startStory(boat.from)];
  await here.renameStory(story, 'Voyage');
  const standings = async (id: string) => (await seen(here, id)).standings;
  expect([await standings(old), await standings(story), await standings(own)]).toEqual([
    [],
    ['boat on'],
    [],
  ]);

  await here.saveWorldAddOns(town.from, [boat]);
  await there.mergeIn(await here.backUp());
  expect(await there.usersOf([boat.from])).toEqual({
    worlds: ['Town'],
    stories: ['Town: Voyage'],
    isDefault: true,
  });
  await here.moveToBin({ kind: 'world', id: boat.from });
  expect(await standings(story)).toEqual(['boat missing']);
});
