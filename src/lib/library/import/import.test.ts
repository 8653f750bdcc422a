import { readFileSync } from 'node:fs';
import bundledWorlds from 'virtual:bundled-worlds';
import { beforeEach, expect, test } from 'vitest';
import { exportStory } from '$lib/formats/export';
import { worldOf } from '../../../../tests/support/engine';
import { cardOf, said, zipOf } from '../../../../tests/support/files';
import { openLibrary } from '../../../../tests/support/library';
import { importInto, playIn } from '../../../../tests/support/library-play';

const BOOK = { entries: { 0: { key: ['fog'], comment: 'Fog', content: 'The fog hums.' } } };
const library = await openLibrary();
const other = await openLibrary();

const fileOf = (entries: string, more = '') =>
  `taleloom: 1\nname: Lamp\nentries: [${entries}]\n${more}`;
const textsIn = async (id: string) =>
  (await library.openWorld(id)).world.entries.map(({ text }) => text);

async function edit(id: string, change: (entries: object[]) => object[]) {
  const base = await library.openWorld(id);
  const world = { ...base.world, entries: change(base.world.entries) };
  await library.saveEdition(id, base, { world });
}

beforeEach(() => Promise.all([library.wipe(), other.wipe()]));

test.each([true, false])(
  'a lorebook added to a card outlasts an update (origin known: %s)',
  async (isKnown) => {
    const { worldId } = await importInto(library, cardOf({}));
    await importInto(library, BOOK, /Add it to Ada/);
    if (!isKnown) await library.db.worlds.update(worldId, { origin: undefined });
    const updated = await importInto(library, cardOf({ description: 'A sailor.' }), /Update/);
    expect(updated.worldId).toBe(worldId);
    expect(await textsIn(worldId)).toEqual([expect.stringContaining('A sailor.'), 'The fog hums.']);
    expect(said(updated.report, 'changed')).toMatch(/added or changed here is kept.*Fog/);
    expect(await library.listClashes()).toEqual([]);
  },
);

test('an update takes what the file changed, keeps what was changed here, and says both', async () => {
  const first =
    '{id: a, text: A}, {id: b, text: B}, {id: c, text: C}, {id: d, text: D}, {id: e, text: E}';
  const { worldId } = await importInto(library, fileOf(first));
  await edit(worldId, ([a, b, c, d]) => [a, { ...b, text: 'My B' }, { ...c, text: 'My C' }, d]);
  const second = '{id: a, text: New A}, {id: b, text: B}, {id: c, text: New C}, {id: e, text: E}';
  const { report } = await importInto(library, fileOf(second), /Update/);
  expect(await textsIn(worldId)).toEqual(['New A', 'My B', 'New C']);
  expect(said(report, 'changed')).toMatch(
    /kept: entries: b.*both.*entries: c.*Removed.*entries: d/s,
  );
  expect(await library.listClashes()).toMatchObject([
    { values: [{ text: 'New C' }, { text: 'My C' }] },
  ]);
});

test('an update overwrites no file, and what was added here keeps its picture', async () => {
  const zip = (byte: number) =>
    zipOf({ 'world.yaml': fileOf('', 'cover: assets/a.png'), 'assets/a.png': Uint8Array.of(byte) });
  const { worldId } = await importInto(library, zip(1));
  await edit(worldId, () => [{ id: 'map', text: '![](assets/a.png)' }]);
  await importInto(library, zip(2), /Update/);
  await importInto(library, zip(2), /Update/);
  expect(await library.loadAssets(worldId)).toEqual({
    'assets/a.png': Uint8Array.of(2),
    'assets/a-earlier.png': Uint8Array.of(1),
  });
  expect(await textsIn(worldId)).toEqual(['![](assets/a-earlier.png)']);
  const oldest = await library.loadVersion(worldId, (await library.listVersions(worldId)).at(-1));
  expect(oldest.world.cover).toBe('assets/a-earlier.png');
});

test('adding to a bundled world makes the player’s own copy, which takes its stories and its place', async () => {
  const [{ id, name, revision }] = bundledWorlds;
  await library.createWorld(
    { world: { ...worldOf('openings: [{ text: Begin. }]'), id, name } },
    id,
  );
  await library.db.worldCards.update(id, { bundled: revision });
  const storyId = await library.startStory(id);
  const { worldId } = await importInto(library, BOOK, new RegExp(`Add it to ${name}`));
  expect((await library.readShelf()).filter(({ slug }) => slug === id)).toMatchObject([
    { id: worldId, isBundled: false, stories: [{ id: storyId }] },
  ]);
  expect(await textsIn(id)).toEqual(['The fog hums.']);
});

test('a story keeps the rules that it came with, and no other story changes', async () => {
  const world = worldOf('openings: [{ text: Begin. }]');
  const theirs = [
    await other.saveRule({ id: 'family_friendly', uid: 'family_friendly', prompt: 'Swear.' }),
    await other.saveRule({ id: 'house', prompt: 'Shout.' }),
  ];
  const sent = await other.startStory(await other.createWorld({ world }), { rules: theirs });
  await playIn(other, sent);
  const { file, assets } = await other.loadStoryToExport(sent);

  await library.saveRule({ id: 'house', prompt: 'Whisper.' });
  const before = await library.listRules();
  const { storyId, report } = await importInto(
    library,
    (await exportStory(file, assets, 'story')).blob,
  );
  const { activeRules } = (await playIn(library, storyId)).snapshot;
  expect(activeRules.map(({ prompt }) => prompt)).toEqual(['Swear.', 'Shout.']);
  expect(said(report, 'changed')).toContain('this story alone: family_friendly, house');
  expect(await library.listRules()).toEqual(before);
  expect((await library.loadStory(await library.startStory('test'))).story.rules).toEqual([]);
  expect((await library.loadStoryToExport(storyId)).file.rules).toEqual(activeRules);
});

test('a rule’s file with a bundled id changes no story under way, and is not doubled', async () => {
  const { storyId } = await importInto(library, readFileSync('tests/fixtures/format-1/story.zip'));
  for (let i = 0; i < 2; i++) await importInto(library, 'id: noir\nprompt: Mine.');
  const { activeRules, rules } = (await playIn(library, storyId)).snapshot;
  expect(activeRules[1].prompt).toContain('hard-boiled');
  expect(rules.filter(({ id }) => id === 'noir')).toMatchObject([
    { prompt: 'Mine.' },
    { uid: 'noir' },
  ]);
});

test('on a full disk an import says so in plain words, and leaves nothing half there', async () => {
  library.disk.isFull = true;
  await expect(importInto(library, cardOf({}))).rejects.toThrow('storage is full');
  expect(Object.values(await library.readContents()).flat()).toEqual([]);
});

test('rewrites that come later are offered first to the card whose tag they draw', async () => {
  await importInto(library, cardOf({ name: 'Aot', first_mes: '<START_FORM>' }));
  await importInto(library, cardOf({ name: 'Other' }));
  await importInto(library, {
    scriptName: 'Form',
    findRegex: '/<START_FORM>/',
    replaceString: 'Hi',
    placement: [2],
  });
  expect((await library.openWorld('aot')).world.rewrites).toHaveLength(1);
});
