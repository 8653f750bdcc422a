import { beforeEach, expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { openLibrary, type Library } from '../../../../tests/support/library';
import { playIn } from '../../../../tests/support/library-play';

const named = (name: string, yaml = '') => ({
  ...worldOf(`openings: [{ text: Begin. }]\n${yaml}`),
  name,
});
const [desk, phone] = [await openLibrary(), await openLibrary()];
const ids = { world: '', story: '' };

async function send(from: Library, to: Library, table: 'stories' | 'worldCards' = 'stories') {
  const key = table === 'stories' ? ids.story : ids.world;
  return to.mergeIn((await from.writeSent({ table, key }, 0)).blob);
}
const prose = async (library: Library) =>
  (await library.loadStory(ids.story)).nodes.map(({ text }) => text).sort();

beforeEach(async () => {
  await Promise.all([desk.wipe(), phone.wipe()]);
  const tides = await desk.createWorld({ world: named('Tides') });
  const charts = await desk.createWorld({ world: named('Charts') });
  ids.world = await desk.createWorld({
    world: { ...named('Harbour'), addOns: [{ id: 'tides', from: tides }] },
    assets: { 'assets/map.png': Uint8Array.of(1) },
  });
  ids.story = await desk.startStory(ids.world);
  for (const id of ['mine', 'PRIVATE']) {
    await desk.savePersona({ id, name: id });
    await desk.saveRule({ id, uid: id, prompt: id });
    await desk.db.connections.put({
      id,
      provider: 'custom',
      name: id,
      url: 'http://127.0.0.1:1',
      model: 'm',
    });
    await desk.db.keys.put({ connectionId: id, key: 'PRIVATE' });
  }
  const model = { connection: 'mine', model: 'm' };
  const addOns = [{ id: 'charts', from: charts }];
  await desk.storyStore.save(ids.story, { personaId: 'mine', rules: ['mine'], model, addOns }, []);
  await playIn(desk, ids.story, 'First.');
  await playIn(desk, await desk.startStory(ids.world), 'PRIVATE');
  await desk.createWorld({ world: named('PRIVATE') });
  await desk.permission('codeModel', ids.world, false).set(true);
});

test('a story goes with all that it needs, and nothing else', async () => {
  const { items, sent } = await send(desk, phone);
  expect(sent).toEqual({ table: 'stories', key: ids.story });
  expect(items.map(({ kind }) => kind).join()).toBe(
    'world,world,world,story,persona,rule,connection',
  );
  expect(await phone.loadAssets(ids.world)).toEqual({ 'assets/map.png': Uint8Array.of(1) });
  expect(await prose(phone)).toEqual(['Begin.', 'First.']);
  expect(JSON.stringify(await phone.readContents())).not.toContain('PRIVATE');
  expect(await phone.db.keys.count()).toBe(0);
  expect(await phone.permission('codeModel', ids.world, false).get()).toBe(false);
});

test('a device that has the same server keeps its own connection, with its key', async () => {
  const mine = await desk.db.connections.get('mine');
  await phone.db.connections.put({ ...mine, id: 'theirs' });
  await send(desk, phone);
  await send(phone, desk);
  expect(await phone.db.connections.toCollection().primaryKeys()).toEqual(['theirs']);
  expect((await phone.db.stories.get(ids.story)).model.connection).toBe('theirs');
  expect(await desk.db.connections.count()).toBe(2);
});

test('a world goes with its add-ons, and none of its stories', async () => {
  const { items } = await send(desk, phone, 'worldCards');
  expect(items.map(({ name }) => name).sort()).toEqual(['Harbour', 'Tides']);
});

test('back and forth, it doubles nothing and keeps what was played on either side', async () => {
  await send(desk, phone);
  const before = await desk.db.worldCards.count();
  for (const [i, [from, to]] of [
    [phone, desk],
    [desk, phone],
    [phone, desk],
  ].entries()) {
    await playIn(from, ids.story, `Turn ${i}.`);
    expect((await send(from, to)).clashes).toEqual([]);
    expect((await playIn(to, ids.story)).snapshot.head.text).toBe(`Turn ${i}.`);
  }
  await playIn(desk, ids.story, 'At the desk.');
  await playIn(phone, ids.story, 'In bed.');
  expect((await send(desk, phone)).clashes).toEqual([expect.stringContaining('both branches')]);
  await send(phone, desk);
  expect(await prose(desk)).toEqual(await prose(phone));
  expect(await prose(desk)).toHaveLength(7);
  expect(await desk.db.worldCards.count()).toBe(before);
  expect(new Set((await send(desk, phone)).items.map(({ outcome }) => outcome))).toEqual(
    new Set(['same']),
  );
});
