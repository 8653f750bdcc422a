import { beforeEach, expect, test } from 'vitest';
import { cancelled } from '$lib/base/progress';
import { bytesOf, cardOf, pickedOf, pngWith, zipOf } from '../../../../tests/support/files';
import { openLibrary } from '../../../../tests/support/library';
import { playIn } from '../../../../tests/support/library-play';
import {
  bookOf,
  chatOf,
  SECRET,
  tavernFolder,
  under,
} from '../../../../tests/support/tavern-folder';

const library = await openLibrary();
beforeEach(() => library.wipe());

async function importAll(files, options = {}) {
  const batch = new library.ImportBatch();
  expect(await batch.read(Array.isArray(files) ? files : pickedOf(files))).toEqual([]);
  return batch.save({}, options);
}

const shelf = async () => (await library.readShelf()).filter(({ isBundled }) => !isBundled);
const outline = async () =>
  (await shelf())
    .map(({ name, stories }) => [name, ...stories.map((it) => it.name).sort()].join(' '))
    .sort();
const storyNamed = async (name: string) =>
  library.loadOpenedStory((await library.listStories()).find((it) => it.name === name).id);
const lore = ({ world }) =>
  world.entries.flatMap(({ text }) => (/^[A-Z]+$/.test(text) ? text : [])).sort();

const WHOLE = [
  'Ada Night',
  'Bo',
  'Bo 2 Dawn',
  'Crew Aboard',
  'Gone One Two',
  'Harbour',
  'That night',
  'Weather',
];

test('a data folder arrives linked as it was, and its keys are never read', async () => {
  const opened: string[] = [];
  const files = pickedOf({
    ...under('SillyTavern/data/default-user/', tavernFolder()),
    'SillyTavern/server.js': '',
    'SillyTavern/config.yaml': `password: ${SECRET}`,
    'SillyTavern/default/content/default_Seraphina.png': pngWith({ chara: cardOf({}) }),
  }).map((file) => ({ ...file, bytes: () => (opened.push(file.path), file.bytes()) }));
  const outcome = await importAll(files);
  expect(outcome.failed).toEqual([]);
  expect(await outline()).toEqual(WHOLE);
  expect(opened.filter((path) => /secrets|backups|config|themes/.test(path))).toEqual([]);
  expect(JSON.stringify([outcome, await library.readContents()])).not.toContain(SECRET);
  expect(outcome.skipped).toContainEqual({
    what: 'Its keys, which were not read',
    names: ['secrets.json'],
  });

  const night = await storyNamed('Night');
  expect(lore(night)).toEqual(['HARBOUR', 'NIGHT', 'WEATHER']);
  expect(night.persona.backstory).toBe('A smuggler.');
  expect(await library.listPersonas()).toHaveLength(2);
  expect(await library.listPaths(night.story.worldId)).toContain(
    night.world.portraits[0].faces.joy,
  );
  expect((await shelf()).find(({ name }) => name === 'Ada')).toMatchObject({
    ownTags: ['Sea, salt'],
    isFavourite: true,
  });
  expect(lore(await storyNamed('Dawn'))).toEqual(['WEATHER']);

  const aboard = await storyNamed('Aboard');
  expect(aboard.world.cast.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
  expect(lore(aboard)).toEqual(['HARBOUR', 'WEATHER']);
  expect(aboard.nodes.find(({ text }) => text === 'Cast off.').input).toMatchObject({
    speaker: 'bo',
  });
  const packs = (await library.listRules()).flatMap(({ pack, isOwn }) => (isOwn ? pack : []));
  expect(packs).toEqual(['Default', 'Default']);
});

test('again, as its zip or after a cancel, it adds nothing twice and undoes no edit', async () => {
  const onProgress = ({ done }) => {
    if (done === 7) throw cancelled();
  };
  await importAll(under('default-user/', tavernFolder()), { onProgress });
  await importAll(under('default-user/', tavernFolder()));
  expect(await outline()).toEqual(WHOLE);
  await library.savePersona({ ...(await library.listPersonas())[0], backstory: 'Mine.' });
  await library.saveRule({ ...(await library.listRules())[1], prompt: 'Mine.' });
  await library.moveToBin({ kind: 'story', id: (await storyNamed('One')).story.id });
  const before = await library.readContents();
  const { imported, failed } = await importAll({ 'default-user-2026.zip': zipOf(tavernFolder()) });
  expect([imported, failed]).toEqual([[], []]);
  expect(await library.readContents()).toEqual(before);
});

test('what was played or written there since is added, beside what was played here', async () => {
  await importAll(tavernFolder());
  const { story } = await storyNamed('Dawn');
  await playIn(library, story.id, 'Played here.');
  const { imported } = await importAll({
    ...tavernFolder(),
    'worlds/Harbour.json': bookOf('HARBOUR', 'QUAY'),
    'chats/Ada/Night.jsonl': chatOf('Ada', [
      'Hello.',
      'I knock.',
      'It opens.',
      'I enter.',
      'Warm.',
    ]),
    'chats/Bo1/Dawn.jsonl': chatOf('Bo', ['Ahoy.', 'Hi.', 'Played there.']),
  });
  expect(imported.map(({ name }) => name)).toEqual(['Harbour', 'Night', 'Dawn']);
  const [night, dawn] = [await storyNamed('Night'), await storyNamed('Dawn')];
  expect([night.nodes.length, night.story.preview, night.story.turn]).toEqual([3, 'Warm.', 2]);
  expect(lore(night)).toContain('QUAY');
  expect([dawn.nodes.length, dawn.story.preview]).toEqual([3, 'Played here.']);
});

test('another person’s lorebook of the same name replaces nothing', async () => {
  await importAll(tavernFolder());
  await importAll({ 'settings.json': {}, 'worlds/Harbour.json': bookOf('THEIRS') });
  expect(lore(await storyNamed('Night'))).toContain('HARBOUR');
  expect(await outline()).toContain('Harbour 2');
});

test('a linked book that starts a game is read into its card', async () => {
  const entries = { 0: { uid: 0, key: [], comment: '[InitVar]', content: 'hp: 7', disable: true } };
  await importAll({ ...tavernFolder(), 'worlds/Harbour.json': { entries } });
  const { world } = await library.openWorld('ada');
  expect([world.variables.hp.start, world.addOns.map(({ id }) => id)]).toEqual([7, ['weather']]);
});

test('damaged settings or a damaged preset are named without a word of what they hold', async () => {
  const cut = `{"proxy_password": ${SECRET}`;
  const files = { ...tavernFolder(), 'settings.json': cut, 'OpenAI Settings/Default.json': cut };
  const outcome = await importAll({ ...files, 'groups/17.json': bytesOf('[]') });
  expect(outcome.failed.map(({ path }) => path)).toEqual([
    'settings.json',
    'groups/17.json',
    'OpenAI Settings/Default.json',
  ]);
  expect(JSON.stringify(outcome)).not.toContain('SECRET');
  expect(await outline()).toContain('Ada Night');
});
