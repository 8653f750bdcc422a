import { beforeEach, expect, test } from 'vitest';
import { scriptedModel } from '$lib/models/scripted';
import { Session } from '$lib/session/session';
import { newStory } from '$lib/engine/story/story';
import { worldOf } from '../../../../tests/support/engine';
import { binWorld, eraseExpired } from '../bin';
import { db } from '$lib/storage/database';
import { permission } from '../permissions';
import { loadStory, storyStore } from '../stories/stories';
import { saveWorld } from '../worlds/worlds';
import { readContents } from './contents';
import { readBackup, verifyBackup, writeBackup } from './file';
import { planRestore, restore } from './restore';

const world = worldOf('openings: [{ text: Begin. }]');
const DAY = 86_400_000;
let session: Session;
const play = (reply: string) => session.send({ model: scriptedModel(reply) }, 'Go.');
const wipe = () => Promise.all(db.tables.map((table) => table.clear()));

beforeEach(async () => {
  await wipe();
  let time = 0;
  await saveWorld({ world, assets: { 'assets/a.png': new Uint8Array([1]) } });
  session = new Session({
    world,
    story: newStory({ id: 's', worldId: world.id, name: 'One', seed: 0 }, 0),
    store: storyStore,
    now: () => ++time,
  });
  await storyStore.save(session.snapshot.story.id, session.snapshot.story, []);
  await session.chooseOpening();
});

test('an older backup never overwrites newer play, a saved connection or a rename', async () => {
  await play('Old.');
  await db.connections.put({
    id: 'c',
    provider: 'custom',
    name: 'Mine',
    url: 'http://127.0.0.1:1',
    model: 'm',
  });
  const backup = await readContents();
  backup.connections[0].url = 'http://127.0.0.1:2';
  await play('New.');
  await session.change({ name: 'Renamed' });
  const before = await readContents();
  expect((await planRestore(backup)).map(({ standing }) => standing)).toEqual(['same', 'older']);
  await restore(backup);
  expect(await readContents()).toEqual(before);
});

test('a story played on two devices keeps both branches, and stands at the newer', async () => {
  await play('Here.');
  const here = await readContents();
  await session.undo();
  await play('There.');
  const there = await readContents();
  there.nodes = there.nodes.filter(({ text }) => text !== 'Here.');
  await wipe();
  await restore(here);
  await restore(there);
  const { story, nodes = [] } = (await loadStory('s')) ?? {};
  expect(nodes.map(({ text }) => text).sort()).toEqual(['Begin.', 'Here.', 'There.']);
  expect(story?.preview).toBe('There.');
});

test('a backup that is cut short, or differs from the library, does not count', async () => {
  const contents = await readContents();
  const bytes = writeBackup({ at: 1, contents });
  expect(() => verifyBackup(bytes, contents)).not.toThrow();
  expect(() => readBackup(bytes.slice(0, -40))).toThrow('not a Taleloom backup');
  contents.assets[0].bytes = new Uint8Array([2]);
  expect(() => verifyBackup(bytes, contents)).toThrow('did not read back');
});

test('no backup grants a permission, and a world that replaces another inherits none', async () => {
  const allowed = permission('codeModel', world.id, false);
  await allowed.set(true);
  const backup = await readContents();
  expect(backup.settings).toEqual([]);

  await saveWorld({ world: { ...world, name: 'Edited in Studio' } });
  expect(await allowed.get()).toBe(true);
  await saveWorld({ world, assets: {} });
  expect(await allowed.get()).toBe(false);

  await allowed.set(true);
  backup.worldCards[0].updatedAt = Date.now() + DAY;
  await restore({ ...backup, settings: await db.settings.toArray() });
  expect(await allowed.get()).toBe(false);
});

test('the bin keeps a world for 30 days, then erases it with all that was its own', async () => {
  await db.settings.put({ name: `codeStorage:${world.id}`, value: [] });
  await binWorld(world.id);
  await eraseExpired(Date.now() + 29 * DAY);
  expect(await db.nodes.count()).toBe(1);
  await eraseExpired(Date.now() + 31 * DAY);
  expect(Object.values(await readContents()).flat()).toEqual([]);
});
