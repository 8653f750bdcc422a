import { beforeEach, expect, test } from 'vitest';
import { worldSchema } from '$lib/engine/world/schema/world';
import { exportStory } from '$lib/formats/export';
import { openLibrary } from '../../../../tests/support/library';
import { importInto, playIn } from '../../../../tests/support/library-play';
import { saying } from '../../../../tests/support/narrators';

const [here, there] = [await openLibrary(), await openLibrary()];
const world = worldSchema.parse({
  taleloom: 1,
  name: 'Moor',
  openings: [{ text: 'Mist.' }],
  behaviors: [
    {
      name: 'Home',
      when: { playerSays: ['home'] },
      then: [{ end: 'Safe', text: 'The door shuts.' }],
    },
  ],
});
let id: string;
const nameIn = async (library = here, storyId = id) =>
  (await library.loadStory(storyId)).story.name;
const say = async (library, said: string) => (await playIn(library, id)).send(saying('So.'), said);

beforeEach(async () => {
  await Promise.all([here.wipe(), there.wipe()]);
  id = await here.startStory(await here.createWorld({ world }));
});

test('a story’s name follows its first move until it is renamed', async () => {
  const session = await playIn(here, id);
  expect(await nameIn()).toBe('New story');
  await session.send(saying('So.'), 'I cross the bog.');
  await session.send(saying('So.'), 'I rest.');
  expect(await nameIn()).toBe('I cross the bog');
  await session.deleteMessage(session.snapshot.path[1].id, 'said');
  expect(await nameIn()).toBe('I rest');
  await session.change({ name: 'Mine' });
  await session.undo();
  const { file } = await here.loadStoryToExport(id);
  const { storyId } = await importInto(there, (await exportStory(file, {}, 'story')).blob);
  await playIn(there, storyId, 'More.');
  expect([await nameIn(), await nameIn(there, storyId)]).toEqual(['Mine', 'Mine']);
});

test('a tab that has not heard of a rename does not undo it', async () => {
  const session = await playIn(here, id);
  await here.renameStory(id, 'Mine');
  await session.send(saying('So.'), 'I cross the bog.');
  expect(await nameIn()).toBe('Mine');
});

test.each([true, false])('a made name never clashes in a merge (renamed: %s)', async (renamed) => {
  await playIn(here, id);
  await there.mergeIn(await here.backUp());
  await (renamed ? here.renameStory(id, 'Mine') : say(here, 'I go east.'));
  await playIn(there, id, 'One.', 'Two.');
  await here.mergeIn(await there.backUp());
  expect(await nameIn()).toMatch(renamed ? /^Mine$/ : /^(I go east|Go on)$/);
  expect(await here.listClashes()).toEqual([]);
});

test('the book has a title page, closings and endings, and nothing that was deleted', async () => {
  const session = await playIn(here, id);
  await session.send(saying('A blunder.'), 'A secret.');
  await session.deleteMessage(session.snapshot.head.id, 'said');
  await session.deleteMessage(session.snapshot.head.id, 'text');
  await session.send(saying('You arrive.'), 'I go home.');
  const { file } = await here.loadStoryToExport(id);
  file.nodes.find((node) => node.id === file.story.head).input.closing = 'At last.';
  const html = await (await exportStory(file, {}, 'html')).blob.text();
  expect(html).toMatch(
    /<header>.*I go home.*Moor.*<\/header>.*Mist\..*I go home\..*You arrive\..*At last\..*Safe.*The door shuts\./s,
  );
  expect(html).not.toMatch(/secret|blunder/);
});
