import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { DAY } from '$lib/library/bin-time';
import { packParcel } from '$lib/library/sync/parcel';
import { boxUp } from '$lib/library/sync/pieces';
import { readSyncCode, writeSyncCode } from '$lib/library/sync/sync-code';
import { SyncFault } from '$lib/library/sync/sync-faults';
import { worldOf } from '../support/engine';
import { playIn } from '../support/library-play';
import { converge, joinAll, openDevice } from './devices';
import { MemoryCouch } from './memory-couch';

const [desk, phone] = [await openDevice(), await openDevice()];
const world = {
  ...worldOf('openings: [{ text: Dawn. }]\nentries: [{ id: sea, text: Grey. }]'),
  name: 'Harbour',
};
let couch: MemoryCouch, worldId: string, storyId: string;

const proseOn = async (device: typeof desk) =>
  (await playIn(device, storyId)).snapshot.path.map(({ text }) => text);
const docOf = async (table: string, key: unknown) =>
  couch.docs.get(await desk.docIdOf((await desk.link()).vault, { table, key }));

function noise(length: number, seed = 1) {
  return Uint8Array.from(
    { length },
    () => (seed = (Math.imul(seed, 1103515245) + 12345) | 0) >>> 24,
  );
}

beforeEach(async () => {
  vi.restoreAllMocks();
  await Promise.all([desk.reset(), phone.reset()]);
  await joinAll((couch = new MemoryCouch()), desk, phone);
  worldId = await desk.createWorld({ world });
  storyId = await desk.startStory(worldId);
  await playIn(desk, storyId, 'One.');
  await desk.sync();
  await phone.sync();
});

test('drafts and the reading place go, and keys and permissions stay', async () => {
  const draft = { text: 'I row', place: { head: 'a', node: 'b', offset: 7 } };
  await desk.storyStore.saveDraft(storyId, draft);
  await desk.saveConnection({
    id: 'c',
    provider: 'custom',
    name: 'Mine',
    url: 'http://localhost:1',
    model: '',
  });
  await desk.saveKey('c', 'sk-secret', 'device');
  await desk.permission('codeAccepted', worldId, false).set(true);
  await converge(desk, phone);
  expect(await phone.loadDraft(storyId)).toEqual(draft);
  expect(await phone.listConnections()).toHaveLength(1);
  expect(await phone.readKey('c')).toBeUndefined();
  expect(await phone.permission('codeAccepted', worldId, false).get()).toBe(false);
  expect(JSON.stringify(await desk.readContents())).not.toContain(
    (await desk.syncState()).access.key,
  );
});

test('a key is forgotten if its address changes, and a permission if its world does', async () => {
  await desk.saveConnection({
    id: 'c',
    provider: 'custom',
    name: 'Mine',
    url: 'http://localhost:1',
    model: '',
  });
  await converge(desk, phone);
  await phone.saveKey('c', 'sk-secret', 'device');
  await phone.permission('codeAccepted', worldId, false).set(true);
  await desk.updateConnection('c', { url: 'http://localhost:2' });
  await desk.saveEdition(worldId, { world }, { world: { ...world, name: 'Port' } });
  await converge(desk, phone);
  expect(await phone.readKey('c')).toBeUndefined();
  expect(await phone.permission('codeAccepted', worldId, false).get()).toBe(false);
});

test('play while apart keeps both branches and the reader’s place, and both are told', async () => {
  await playIn(desk, storyId, 'Desk.');
  await playIn(phone, storyId, 'Phone.');
  desk.open = phone.open = [storyId];
  for (const device of [desk, phone, desk]) await device.sync();
  expect([(await proseOn(desk)).at(-1), (await proseOn(phone)).at(-1)]).toEqual([
    'Desk.',
    'Phone.',
  ]);
  expect((await desk.syncState()).elsewhere).toMatchObject([{ storyId, turn: 2, isApart: true }]);
  desk.open = [];
  await converge(desk, phone);
  expect(await desk.db.nodes.count()).toBe(4);
  expect(desk.told).toEqual([expect.stringContaining('Both branches')]);
  // Its screen reads this.
  expect([(await phone.db.stories.get(storyId)).apart.length, phone.told]).toEqual([2, []]);
});

test('an open story follows a device that plays on, and not one that goes back', async () => {
  phone.open = [storyId];
  const session = await playIn(desk, storyId, 'Two.');
  await converge(desk, phone);
  await session.undo();
  for (const device of [desk, phone]) await device.sync();
  expect(await proseOn(phone)).toEqual(['Dawn.', 'One.', 'Two.']);
  await playIn(phone, storyId, 'Three.');
  await converge(phone, desk);
  expect(await proseOn(desk)).toEqual(['Dawn.', 'One.', 'Two.', 'Three.']);
  expect([desk.told, phone.told]).toEqual([[], []]);
});

const DELETIONS = ['moveToBin', 'erase'].flatMap((verb) =>
  ['story', 'world'].map((kind) => ({ verb, kind })),
);

test.each(DELETIONS)('$verb of a $kind reaches the other device', async ({ verb, kind }) => {
  await desk[verb]({ kind, id: kind === 'story' ? storyId : worldId });
  await converge(desk, phone);
  expect(await phone.standingOf(storyId)).toMatch(verb === 'erase' ? 'erased' : 'binned');
  expect([desk.told, phone.told, (await phone.syncState()).mended]).toEqual([[], [], undefined]);
  // The key's document, the two that are listed, and the world unless it went too.
  if (verb === 'erase') expect(couch.live()).toHaveLength(kind === 'story' ? 4 : 3);
});

test.each(DELETIONS.flatMap((each) => [true, false].map((isFirst) => ({ ...each, isFirst }))))(
  '$verb of a $kind does not take what was played since (it syncs first: $isFirst)',
  async ({ verb, kind, isFirst }) => {
    await desk[verb]({ kind, id: kind === 'story' ? storyId : worldId });
    await playIn(phone, storyId, 'Two.');
    await converge(...(isFirst ? [desk, phone] : [phone, desk]));
    expect(await desk.standingOf(storyId)).toBe('live');
    expect(await proseOn(desk)).toEqual(['Dawn.', 'One.', 'Two.']);
    expect([...desk.told, ...phone.told].join()).toContain('so it is kept');
    for (const device of [desk, phone]) expect((await device.syncState()).mended).toBeUndefined();
  },
);

test('a clock that is a year slow does not cut short the time in the bin', async () => {
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() - 365 * DAY);
  await desk.moveToBin({ kind: 'story', id: storyId });
  await desk.sync();
  vi.restoreAllMocks();
  await phone.sync();
  expect(await phone.listBin()).toMatchObject([{ id: storyId, daysLeft: 30 }]);
});

test('one world edited on both sides merges by part, and its card follows it', async () => {
  for (const [device, name] of [
    [desk, 'Port'],
    [phone, 'Quay'],
  ] as const) {
    const entries = [...world.entries, { id: name, text: name }];
    await device.saveEdition(worldId, { world }, { world: { ...world, name, entries } });
  }
  await converge(desk, phone);
  const merged = (await phone.loadWorld(worldId)).world;
  expect(merged.entries.map(({ id }) => id).sort()).toEqual(['Port', 'Quay', 'sea']);
  expect((await phone.db.worldCards.get(worldId)).name).toBe(merged.name);
  expect((await phone.listClashes()).flatMap(({ values }) => values).sort()).toEqual([
    'Port',
    'Quay',
  ]);
});

test('large media goes in pieces, and an edit to a large world sends only those around it', async () => {
  const entries = Array.from({ length: 1000 }, (_, i) => ({
    id: `e${i}`,
    text: Buffer.from(noise(900, i + 1)).toString('base64'),
  }));
  const large = { ...world, entries };
  await desk.saveEdition(worldId, { world }, { world: large });
  await desk.saveAsset(worldId, 'assets/song.ogg', noise(1_000_000));
  for (const device of [desk, phone]) await device.sync();
  expect(Math.max(...couch.live().map(({ box }) => box.length))).toBeLessThan(270_000);
  expect(
    Buffer.from(await phone.loadAsset(worldId, 'assets/song.ogg')).equals(noise(1_000_000)),
  ).toBe(true);

  const count = couch.live().length;
  couch.bytes = 0;
  const edited = { ...large, entries: entries.with(500, { id: 'e500', text: 'Short.' }) };
  await desk.saveEdition(worldId, { world: large }, { world: edited });
  for (const device of [desk, phone]) await device.sync();
  expect((await phone.loadWorld(worldId)).world.entries[500].text).toBe('Short.');
  // Up and down together, of a world that is 1.2 MB each way.
  expect(couch.bytes).toBeLessThan(400_000);
  expect(couch.live().length).toBeLessThanOrEqual(count + 1);
});

test('a new device lists the library first, and fetches first what is opened', async () => {
  await phone.reset();
  phone.couch = couch;
  await phone.beginSync((await desk.syncState()).access);
  let opening: ReturnType<typeof proseOn> | undefined;
  const read = couch.read.bind(couch);
  vi.spyOn(couch, 'read').mockImplementation(async (ids) => {
    if (!opening && (await phone.db.stories.count())) {
      expect((await phone.readShelf())[0]).toMatchObject({
        name: 'Harbour',
        stories: [{ turn: 1 }],
      });
      expect([await phone.db.nodes.count(), await phone.db.worlds.count()]).toEqual([0, 0]);
      opening = proseOn(phone);
    }
    return read(ids);
  });
  await phone.sync();
  expect(await opening).toEqual(['Dawn.', 'One.']);
  await converge(desk, phone);
});

test('a story does not move to a turn that has not arrived', async () => {
  const { head } = (await playIn(desk, storyId, 'Two.', 'Three.')).snapshot;
  await desk.sync();
  const { _id } = await docOf('nodes', [storyId, head.parent]);
  const { entries } = await couch.changes('0');
  expect(await phone.sync(entries.filter(({ id }) => id !== _id))).toMatchObject({ waiting: 1 });
  expect(await proseOn(phone)).toEqual(['Dawn.', 'One.']);
  await converge(phone, desk);
});

test('a story that is back from an erasure, without its latest turns, keeps the place that is here', async () => {
  const { head } = (await playIn(desk, storyId, 'Erased.')).snapshot;
  await desk.db.nodes.delete([storyId, head.id]);
  await desk.db.stories.update(storyId, { 'clock.life': 2 });
  await converge(desk, phone);
  expect(await proseOn(desk)).toEqual(['Dawn.', 'One.']);
});

test('a draft or a message that gives way to the other device’s is told of', async () => {
  for (const [device, words] of [
    [desk, 'Desk'],
    [phone, 'Phone'],
  ] as const) {
    const session = await playIn(device, storyId);
    await session.edit(session.snapshot.head.id, words);
    await device.storyStore.saveDraft(storyId, { text: words });
  }
  await converge(desk, phone);
  expect(desk.told.join()).toContain('Both copies are kept');
  expect(phone.told.join()).toMatch(/Both copies are kept/);
  expect(phone.told.join()).toContain('A message was edited on two devices');
});

test('hundreds of turns, worlds and stories arrive in one round, and so do changes to them all', async () => {
  const many = Array.from({ length: 240 }, (_, i) => `many-${i}`);
  await playIn(desk, storyId, ...many);
  const story = await desk.db.stories.get(storyId);
  for (const id of many) await desk.createWorld({ world }, id);
  await desk.db.stories.bulkPut(many.map((id) => ({ ...story, id, head: null })));
  await converge(desk, phone);
  for (const id of many) await desk.renameStory(id, id);
  await converge(desk, phone);
  expect(await phone.db.stories.count()).toBe(241);
});

test('what a newer app wrote is left alone, and the rest goes on', async () => {
  const { vault } = await desk.link();
  const old = await docOf('stories', storyId);
  const box = await boxUp(vault, old._id, packParcel({ format: 3, pieces: [] }));
  await couch.write([{ ...old, box }]);
  await phone.renameStory(storyId, 'Mine');
  await phone.savePersona({ id: 'rin', name: 'Rin' });
  expect((await phone.sync()).fault?.message).toContain('Update the app');
  await phone.retryStuck();
  await phone.sync();
  expect((await docOf('stories', storyId)).box).toBe(box);
  expect(await docOf('personas', 'rin')).toBeDefined();
});

test('a document that is too large holds up no other, and goes once the limit is raised', async () => {
  const write = couch.write.bind(couch);
  const limit = vi.spyOn(couch, 'write').mockImplementation(async (docs) => {
    // The devices' own copy of the class is the one that they know.
    if (docs.some(({ box = '' }) => box.length > 20_000)) throw new desk.SyncFault('too-large');
    return write(docs);
  });
  await desk.saveAsset(worldId, 'assets/map.png', noise(100_000));
  await playIn(desk, storyId, 'Two.');
  expect((await desk.sync()).fault?.message).toBe(new SyncFault('too-large').message);
  await phone.sync();
  expect(await proseOn(phone)).toContain('Two.');
  limit.mockRestore();
  await desk.retryStuck();
  await converge(desk, phone);
});

test('two devices that upgraded one format 1 library at different times hold it once', async () => {
  await Promise.all([desk.reset(), phone.reset()]);
  await desk.mergeIn(readFileSync('tests/fixtures/format-1/pirate.zip'));
  await phone.mergeIn(readFileSync('tests/fixtures/format-1/pirate-earlier.zip'));
  const cards = (device: typeof desk) => device.db.worldCards.toCollection().primaryKeys();
  const [before, latest] = [await cards(desk), await desk.db.worlds.toArray()];
  expect(await cards(phone)).not.toEqual(before);
  await joinAll(new MemoryCouch(), desk, phone);
  await converge(phone, desk);
  expect(await cards(desk)).toHaveLength(before.length);
  expect((await phone.db.worlds.toArray()).map((it) => it.world)).toEqual(
    latest.map((it) => it.world),
  );
  for (const story of await desk.listStories()) expect(await cards(desk)).toContain(story.worldId);
});

test('a code survives wrapping, and one that is cut or changed is refused', () => {
  const access = {
    address: 'https://a.example/b',
    user: 'zoë',
    password: 'p:w',
    key: 'a2V5',
    generation: 2,
  };
  const code = writeSyncCode(access);
  expect(URL.canParse(code)).toBe(false);
  expect(readSyncCode(`Keep this:\n${code.replace(/.{20}/g, '$&\n ')} thanks`)).toEqual(access);
  expect(() => readSyncCode(code.slice(0, -12))).toThrow('missing or changed');
  expect(() => readSyncCode(`${code.slice(0, 30)}A${code.slice(31)}`)).toThrow(
    'missing or changed',
  );
  expect(() => readSyncCode('hello')).toThrow('not a sync code');
  expect(() => readSyncCode(code.replace('M1', 'M2'))).toThrow('Update the app');
});
