import { beforeEach, expect, test, vi } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { openLibrary } from '../../../../tests/support/library';
import { playIn } from '../../../../tests/support/library-play';

const DAY = 86_400_000;
const world = worldOf('openings: [{ text: Begin. }]');
const library = await openLibrary();
let worldId: string;
let id: string;

beforeEach(async () => {
  await library.wipe();
  worldId = await library.createWorld({ world, assets: { 'assets/a.png': Uint8Array.of(1) } });
  id = await library.startStory('test');
  await playIn(library, id, 'One.');
});

test('an open story hears of its standing, is never saved once erased, and can be put back', async () => {
  const heard = vi.fn();
  const stop = library.watchStanding(id, heard);
  const becomes = (standing: string) =>
    vi.waitFor(() => expect(heard).toHaveBeenLastCalledWith(standing));
  const held = await library.loadOpenedStory(id);
  await library.moveToBin({ kind: 'world', id: worldId });
  await becomes('world-binned');
  await library.moveToBin({ kind: 'story', id });
  await becomes('binned');
  await library.erase({ kind: 'world', id: worldId });
  await becomes('erased');

  await expect(library.storyStore.save(id, { turn: 2 }, held.nodes)).rejects.toThrow(
    library.ErasedError,
  );
  await expect(library.storyStore.saveDraft(id, { text: 'Wait.' })).rejects.toThrow('was erased');
  expect(await library.db.nodes.count()).toBe(0);
  await library.putBackStory(id, held);
  await becomes('live');
  stop();
  expect(await library.loadOpenedStory(id)).toEqual({
    ...held,
    draft: undefined,
    seq: expect.any(Number),
  });
});

test('a tab that follows a story reads only the nodes saved since', async () => {
  const read: string[] = [];
  const { seq } = await library.loadOpenedStory(id);
  const stop = library.watchSaves(id, seq, ({ nodes }) =>
    read.push(...nodes.map(({ text }) => text)),
  );
  await playIn(library, id, 'Two.');
  await vi.waitFor(() => expect(read).toContain('Two.'));
  expect(read).not.toContain('One.');
  read.length = 0;
  await playIn(library, id, 'Three.');
  await vi.waitFor(() => expect(read).toContain('Three.'));
  stop();
  expect(read).not.toContain('Two.');
});

test('a stale tab undoes neither a rename nor an edit', async () => {
  const stale = await library.loadStory(id);
  const session = await playIn(library, id);
  await session.edit(session.snapshot.head.id, 'Edited.');
  await library.renameStory(id, 'Renamed');
  await library.storyStore.save(id, { pins: ['A fact.'] }, stale.nodes);
  const { story, nodes } = await library.loadStory(id);
  expect(story).toMatchObject({ name: 'Renamed', pins: ['A fact.'] });
  expect(nodes.map(({ text }) => text)).toContain('Edited.');
});

test('the bin names a story’s world, and putting the story back brings that too', async () => {
  await library.moveToBin({ kind: 'story', id });
  await library.moveToBin({ kind: 'world', id: worldId });
  expect(await library.listBin()).toMatchObject([
    { name: 'Test', size: 1 },
    { name: 'Go on', worldName: 'Test', size: 1 },
  ]);
  await library.putBack({ kind: 'story', id });
  expect((await library.readShelf())[0]).toMatchObject({ id: worldId, stories: [{ id }] });
});

test.each([false, true])(
  'after 30 days a world is erased whole (disk full: %s)',
  async (isFull) => {
    await library.setting(`codeStorage:${worldId}`, []).set([['tab', 'map']]);
    await library.moveToBin({ kind: 'world', id: worldId });
    library.disk.isFull = isFull;
    await library.eraseExpired(Date.now() + 29 * DAY);
    expect(await library.db.nodes.count()).toBe(2);
    await library.eraseExpired(Date.now() + 31 * DAY);
    const { tombstones, ...rest } = await library.readContents();
    expect(Object.values(rest).flat()).toEqual([]);
    expect(tombstones.map(({ key }) => key)).toEqual(isFull ? [] : [id, worldId]);
  },
);

test('two tabs that update one setting at once both count, and a refusal changes nothing', async () => {
  const storage = library.setting<string[]>(`codeStorage:${worldId}`, []);
  await Promise.all(['a', 'b'].map((key) => storage.update((old) => [...old, key])));
  const refused = storage.update(() => {
    throw new Error('Too large.');
  });
  await expect(refused).rejects.toThrow('Too large.');
  expect(await storage.get()).toEqual(['a', 'b']);
});

test('a persona or rule that two tabs edit keeps the fields of both', async () => {
  const rin = { id: 'rin', name: 'Rin', appearance: 'Tall.' };
  await library.savePersona(rin);
  await library.savePersona({ ...rin, backstory: 'A stowaway.' }, rin);
  await library.savePersona({ ...rin, appearance: '' }, rin);
  expect(await library.listPersonas()).toEqual([
    { id: 'rin', name: 'Rin', backstory: 'A stowaway.' },
  ]);

  const noir = (await library.listRules()).find(({ uid }) => uid === 'noir');
  await library.saveRule({ ...noir, prompt: 'Rain.' }, noir);
  await library.saveRule({ ...noir, name: 'Wet' }, noir);
  expect((await library.listRules()).filter((rule) => rule.id === 'noir')).toMatchObject([
    { name: 'Wet', prompt: 'Rain.' },
  ]);
});
