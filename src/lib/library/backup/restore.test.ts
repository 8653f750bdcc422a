import { strFromU8, unzipSync } from 'fflate';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { bytesIn, zipOf } from '../../../../tests/support/files';
import { openLibrary, type Library } from '../../../../tests/support/library';
import { importInto, playIn } from '../../../../tests/support/library-play';

const DAY = 86_400_000;
const world = worldOf('openings: [{ text: Begin. }]\nentries: [{ id: sea, text: Calm. }]');
const connection = {
  id: 'c',
  provider: 'custom',
  name: 'Mine',
  url: 'http://127.0.0.1:1',
  model: 'm',
};
const here = await openLibrary();
const there = await openLibrary();
let worldId: string;
let id: string;

const outcomes = ({ items }) => items.map(({ kind, outcome }) => `${kind} ${outcome}`);
const texts = async (library: Library) =>
  (await library.loadStory(id)).nodes.map(({ text }) => text).sort();
const later = (days: number) => vi.setSystemTime(Date.now() + days * DAY);

async function editWorld(library: Library, change: (old: typeof world) => object) {
  const base = await library.openWorld(worldId);
  await library.saveEdition(worldId, base, { world: { ...base.world, ...change(base.world) } });
}

/** Each restores the other's backup. They end equal, and doing it again changes nothing. */
async function exchange() {
  const [ours, theirs] = [await here.backUp(), await there.backUp()];
  const plan = await here.mergeIn(theirs);
  await there.mergeIn(ours);
  const merged = await here.visible();
  expect(await there.visible()).toEqual(merged);
  expect((await here.mergeIn(await there.backUp())).clashes).toEqual([]);
  expect(await here.visible()).toEqual(merged);
  return plan;
}

beforeEach(async () => {
  await Promise.all([here.wipe(), there.wipe()]);
  worldId = await here.createWorld({ world, assets: { 'assets/a.png': Uint8Array.of(1) } });
  id = await here.startStory(worldId);
  await playIn(here, id, 'Shared.');
  await there.mergeIn(await here.backUp());
});
afterEach(() => void vi.useRealTimers());

test('an older backup changes nothing, whatever the clocks say', async () => {
  const backup = await here.backUp();
  later(-400);
  await playIn(here, id, 'New.');
  await here.renameStory(id, 'Renamed');
  await editWorld(here, () => ({ entries: [] }));
  const before = await here.readContents();
  const plan = await here.mergeIn(backup);
  expect([outcomes(plan), plan.clashes]).toEqual([['world same', 'story same'], []]);
  expect((await here.readContents()).stories).toEqual(before.stories);
  expect((await here.openWorld(worldId)).world.entries).toEqual([]);
});

test('a story played on two devices keeps both branches, its pins and its edits', async () => {
  const session = await playIn(here, id);
  await session.edit(session.snapshot.head.id, 'Edited.');
  await here.storyStore.save(id, { pins: ['Mine'] }, []);
  await playIn(here, id, 'Here.');
  await playIn(there, id, 'There.', 'Further.');
  await there.storyStore.save(id, { pins: ['Theirs'], name: 'Renamed' }, []);
  expect((await exchange()).clashes).toEqual([expect.stringContaining('keeps both branches')]);
  expect(await texts(here)).toEqual(['Begin.', 'Edited.', 'Further.', 'Here.', 'There.']);
  const { story, nodes } = await here.loadStory(id);
  expect([story.name, story.pins.toSorted()]).toEqual(['Renamed', ['Mine', 'Theirs']]);
  expect(nodes.find((node) => node.id === story.head).text).toBe(story.preview);
});

test('a persona merges by field, and two worlds that share a name stay two', async () => {
  const ids = [];
  for (const [library, description] of [
    [here, 'A nurse.'],
    [there, 'A pirate.'],
  ] as const) {
    await importInto(library, { id: 'rin', name: 'Rin', persona: 'Shy.' });
    const made = await library.createWorld({ world: { ...world, id: 'alice', description } });
    ids.push(await library.startStory(made));
  }
  await there.savePersona({ ...(await there.listPersonas())[0], backstory: 'A stowaway.' });
  await here.savePersona({ ...(await here.listPersonas())[0], appearance: 'Tall.' });
  await exchange();
  expect(await here.listPersonas()).toMatchObject([
    { backstory: 'A stowaway.', appearance: 'Tall.' },
  ]);
  for (const [i, description] of ['A nurse.', 'A pirate.'].entries())
    expect((await here.loadOpenedStory(ids[i])).world).toMatchObject({ description });
});

test('a world merges by part, and the loser of a clash waits for the player’s choice', async () => {
  for (const [library, name] of [
    [here, 'here'],
    [there, 'there'],
  ] as const) {
    await editWorld(library, () => ({
      entries: [
        { id: 'sea', text: name },
        { id: name, text: '' },
      ],
    }));
    await library.saveAsset(worldId, 'assets/b.png', new Uint8Array(name.length));
  }
  await editWorld(there, () => ({ name: 'Renamed' }));
  expect((await exchange()).clashes).toEqual([
    'Renamed, entries: sea',
    'Renamed, the file assets/b.png',
  ]);
  const entries = async () => (await here.openWorld(worldId)).world.entries;
  expect((await entries()).map((entry) => entry.id).sort()).toEqual(['here', 'sea', 'there']);

  // A later edit of that entry does not drop the other copy.
  const lost = (await here.listClashes())[0].values[1];
  await editWorld(here, (old) => ({ entries: old.entries.with(0, { id: 'sea', text: 'Later.' }) }));
  const [entry, file] = await here.listClashes();
  expect(entry.values).toEqual([{ id: 'sea', text: 'Later.' }, lost]);
  await here.settleClash(entry, lost);
  await here.settleClash(file, file.values[1]);
  await exchange();
  expect((await entries())[0]).toEqual(lost);
  expect(await there.loadAsset(worldId, 'assets/b.png')).toEqual(file.values[1]);
  expect(await there.listClashes()).toEqual([]);
});

test.each(['moveToBin', 'erase'] as const)(
  'what is live on either side outlasts %s',
  async (verb) => {
    await here[verb]({ kind: 'story', id });
    await here[verb]({ kind: 'world', id: worldId });
    expect(outcomes(await exchange())).toEqual(['world put-back', 'story put-back']);
    expect(await here.listBin()).toEqual([]);
    expect(await texts(here)).toEqual(['Begin.', 'Shared.']);
  },
);

test('an edit of a world that came back outlasts a later backup from before it was erased', async () => {
  const first = await here.backUp();
  for (const name of ['Two', 'Three']) await editWorld(here, () => ({ name }));
  const second = await here.backUp();
  await here.erase({ kind: 'world', id: worldId });
  await here.mergeIn(first);
  await editWorld(here, () => ({ description: 'New.' }));
  await here.mergeIn(second);
  expect((await here.openWorld(worldId)).world).toMatchObject({
    name: 'Three',
    description: 'New.',
  });
});

test('what an old backup has in its bin gets its full time there again', async () => {
  await there.moveToBin({ kind: 'world', id: worldId });
  const backup = await there.backUp();
  await here.wipe();
  later(40);
  expect(outcomes(await here.mergeIn(backup))).toEqual(['world binned', 'story binned']);
  await here.eraseExpired();
  expect(await here.listBin()).toMatchObject([{ id: worldId, daysLeft: 30 }]);
});

test('a connection that arrives with another address is a new one, with no key', async () => {
  await here.saveConnection(connection);
  await here.saveKey('c', 'secret', 'device');
  await there.saveConnection({ ...connection, url: 'http://127.0.0.1:2' });
  await there.storyStore.save(id, { model: { connection: 'c', model: 'm' } }, []);
  const backup = await there.backUp();
  await here.mergeIn(backup);
  await here.mergeIn(backup);
  const [ours, theirs, ...others] = await here.listConnections();
  expect([ours, theirs.url, others]).toEqual([connection, 'http://127.0.0.1:2', []]);
  expect(await here.readKey(theirs.id)).toBeUndefined();
  expect((await here.loadStory(id)).story.model.connection).toBe(theirs.id);
});

test('no backup grants a permission, and a world that it changes loses its own', async () => {
  const allowed = here.permission('codeModel', worldId, false);
  await allowed.set(true);
  expect((await here.readContents()).settings).toEqual([]);
  await editWorld(here, () => ({ name: 'Edited in Studio' }));
  expect(await allowed.get()).toBe(true);
  await editWorld(there, () => ({ description: 'Edited elsewhere' }));
  const files = unzipSync(await bytesIn({ blob: await there.backUp() }));
  const settings = await here.db.settings.toArray();
  const manifest = JSON.parse(strFromU8(files['backup.json']));
  manifest.counts.settings = settings.length;
  const lines = settings.map((it) => JSON.stringify(it)).join('\n');
  await here.mergeIn(zipOf({ ...files, 'backup.json': manifest, 'settings.jsonl': lines }));
  expect(await allowed.get()).toBe(false);
});

test('a backup mends a damaged turn and a damaged world', async () => {
  const { head } = (await here.loadStory(id)).story;
  await here.db.nodes.update([id, head], { trace: undefined, text: undefined });
  await here.db.worlds.update(worldId, { world: undefined });
  expect(await texts(here)).toEqual(['', 'Begin.']);
  await here.mergeIn(await there.backUp());
  expect(await texts(here)).toEqual(['Begin.', 'Shared.']);
  expect((await here.openWorld(worldId)).world).toEqual(world);
});

test('a backup that is cut short, or differs from the library, does not count', async () => {
  const written = await here.writeBackup(0);
  await here.verifyBackup(written);
  await expect(here.planRestore(written.blob.slice(0, -40))).rejects.toThrow(
    'not a Taleloom backup',
  );
  await here.saveAsset(worldId, 'assets/a.png', Uint8Array.of(2));
  await expect(here.verifyBackup({ ...written, blob: await here.backUp() })).rejects.toThrow(
    'did not read back',
  );
});

test('on a full disk a restore says so in plain words, and changes nothing', async () => {
  await playIn(there, id, 'There.');
  const before = await here.readContents();
  here.disk.isFull = true;
  await expect(here.mergeIn(await there.backUp())).rejects.toThrow('storage is full');
  expect(await here.readContents()).toEqual(before);
});

test('whatever no backup holds counts, though the total of turns has not grown', async () => {
  await playIn(here, id, ...Array(30).fill('Old.'));
  await here.lastBackup.set(await here.progressNow());
  expect(await here.unsavedWork()).toBeUndefined();
  await here.moveToBin({ kind: 'story', id });
  await playIn(here, await here.startStory(worldId), ...Array(25).fill('New.'));
  expect(await here.unsavedWork()).toEqual({ turns: 25, edits: 0, isPressing: true });

  await here.lastBackup.set(await here.progressNow());
  await editWorld(here, () => ({ name: 'Only edited' }));
  expect(await here.unsavedWork()).toEqual({ turns: 0, edits: 1, isPressing: false });
  later(8);
  expect((await here.unsavedWork()).isPressing).toBe(true);
  await here.putOffReminder();
  expect((await here.unsavedWork()).isPressing).toBe(false);
});
