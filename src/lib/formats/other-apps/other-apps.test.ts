import { addExtension, Packr } from 'msgpackr';
import { describe, expect, it } from 'vitest';
import {
  importOne,
  importWorld,
  picture,
  readAll,
  said,
  zipOf,
} from '../../../../tests/support/files';
import { toBase64 } from '../containers/bytes';

const itemsOf = async (content: unknown, path = 'file') =>
  (await readAll({ [path]: content })).map(({ item, error }) => item ?? error) as never[];
const spoken = ({ chat }) =>
  chat.messages.map(
    ({ byPlayer, swipes, chosen }) => `${byPlayer ? '>' : ''}${swipes[chosen].text}`,
  );

describe('Backyard', () => {
  const character = {
    ...{ schemaVersion: 1, id: 'a1', name: 'Ada', displayName: 'Ada Marsh' },
    persona: '{character} distrusts {user}.',
    loreItems: [{ key: 'lamp, wick', value: 'It smokes.' }],
    images: [{ path: 'images/face.png', label: 'face' }],
  };
  const reply = {
    type: 'ai',
    outputs: [
      { text: 'Enter.', activeTimestamp: '2025-01-02T00:00:00Z' },
      { text: 'Go.', activeTimestamp: '2025-01-01T00:00:00Z' },
    ],
  };
  const files = {
    'manifest.json': {
      schemaVersion: 1,
      characters: ['c/ada.json'],
      scenarios: ['1.json', '2.json'],
    },
    'c/ada.json': character,
    'c/images/face.png': picture(),
    '1.json': { narrative: 'A storm.', firstMessages: [{ text: 'Who is it?' }], messages: [] },
    '2.json': {
      ...{ title: 'Calm', narrative: 'A calm.', firstMessages: [{ text: 'Morning, {user}.' }] },
      messages: [{ type: 'human', text: 'I knock.' }, reply],
    },
  };

  it('reads the character, each scenario as an opening, and each chat', async () => {
    const [{ world, assets }, chat, ...others] = await itemsOf(zipOf(files), 'ada.byaf');
    expect(world).toMatchObject({ name: 'Ada Marsh', character: 'Ada' });
    expect(world.openings.map(({ text }) => text)).toEqual(['Who is it?', 'Morning, {{user}}.']);
    expect(world.entries).toMatchObject([
      { text: '{{char}} distrusts {{user}}.' },
      { text: 'A storm.', if: 'opening == "greeting-1"' },
      { text: 'A calm.', if: 'opening == "greeting-2"' },
      { text: 'It smokes.', keys: ['lamp', 'wick'] },
    ]);
    expect(assets[world.cover]).toEqual(picture());
    expect(spoken(chat)).toEqual(['Morning, {{user}}.', '>I knock.', 'Enter.']);
    expect(others).toEqual([]);
  });

  it('names a part that the archive lacks, and knows a character that was unzipped', async () => {
    const { '2.json': _, ...cut } = files;
    await expect(importOne(zipOf(cut))).rejects.toThrow('It names 2.json but does not hold it');
    expect((await importWorld(character)).format).toBe('Backyard character');
  });
});

describe('NovelAI', () => {
  const content = {
    settings: { prefix: 'vanilla' },
    context: [{ text: 'A lab.' }, { text: 'Style: dry' }],
    lorebook: { lorebookVersion: 5, entries: [{ text: 'Tall.', keys: ['Eric'] }] },
  };
  const story = (more: object) => ({
    storyContainerVersion: 1,
    metadata: { title: 'Lab' },
    content: { ...content, ...more },
  });

  it('reads a scenario’s prompt, memory, note, lore and placeholders', async () => {
    const prompt = '${name} meets ${1#boss[Eric]Boss:Who hires you?}. ${boss} nods.';
    const { world } = await importWorld({ scenarioVersion: 3, title: 'Lab', prompt, ...content });
    expect(world.openings[0].text).toBe('{{user}} meets Eric. Eric nods.');
    expect(world.entries).toMatchObject([
      { text: 'A lab.' },
      { text: 'Style: dry', depth: 1 },
      { text: 'Tall.', keys: ['Eric'] },
    ]);
  });

  it('reads a story’s text from its fragments or its packed document', async () => {
    class Packed {
      step = 1;
    }
    addExtension({ Class: Packed, type: 20, write: (it) => ({ ...it }), read: (it) => it });
    const sections = new Map([
      [7, { type: 1, text: 'It opens.' }],
      [5, { type: 1, text: 'A door.' }],
      [6, { type: 1, text: 'You knock.', source: 1 }],
    ]);
    const packed = new Packr({ bundleStrings: true, moreTypes: true }).pack(
      Object.assign(new Packed(), { sections, order: [5, 6, 7] }),
    );
    const fragments = [{ data: 'A door.\n> You kn' }, { data: 'ock.\nIt opens.' }];
    for (const text of [{ document: toBase64(packed) }, { story: { fragments } }]) {
      const [{ world }, chat] = await itemsOf(story(text));
      expect(world.openings[0].text).toBe('A door.');
      expect(spoken(chat)).toEqual(['A door.', '>You knock.', 'It opens.']);
    }
    await expect(importOne(story({ document: 'AAAA' }))).rejects.toThrow('Its text is damaged');
  });
});

it.each([
  [[{ keys: 'Elena, princess', value: 'Sharp.', title: 'Elena' }], ['Elena', 'princess']],
  [[{ keys: 'Kat|(|the )empress#[t=5]', entry: 'Sharp.' }], ['/Kat|(|the )empress/i']],
  [
    [
      { key: 'f', mode: 'folder', content: '', insertorder: 1 },
      { key: 'a, b', content: 'Sharp.', insertorder: 1 },
    ],
    ['a', 'b'],
  ],
])('reads a bare list of entries: %j', async (list, keys) => {
  const { kind, world } = await importWorld(list);
  expect(kind).toBe('lorebook');
  expect(world.entries).toMatchObject([{ text: 'Sharp.', keys }]);
});

it('reads each persona of a backup as the player', async () => {
  const items = await itemsOf({
    personas: { 'a.png': 'Wren', 'b.png': 'Wren' },
    persona_descriptions: { 'a.png': { description: '{{user}} sails.' } },
  });
  expect(items).toMatchObject([
    { id: 'wren', isPlayer: true, persona: { name: 'Wren', backstory: 'Wren sails.' } },
    { id: 'wren-2', isPlayer: true },
  ]);
});

it.each([
  [{ name: 'Mine', qrList: [{ label: 'Hi', message: '/echo' }] }, 'quick replies'],
  [{ name: 'Mine', story_string: '{{description}}' }, 'context template'],
  [{ id: 'x', name: 'Mine', content: 'go()', info: '', buttons: [] }, 'Tavern Helper script'],
  [{ presetVersion: 3, name: 'Mine', parameters: {} }, 'NovelAI preset'],
])('names a file that it does not use: %j', async (data, what) => {
  const { kind, report } = await importOne(data);
  expect(kind).toBe('skipped');
  expect(said(report, 'dropped')).toContain(what);
});

it.each([
  { name: 'workspace', settings: { 'editor.tabSize': 2 } },
  { rules: [{ test: '.css', use: 'loader' }] },
  { asset: { version: '2.0' }, scene: 0 },
  { title: 'Feed', entries: [{ title: 'News', content: 'Today' }] },
  { user_name: 'kai', email: 'kai@example.com' },
  { name: 'Anime', prompt: 'masterpiece', negative_prompt: 'blurry' },
  [{ mes: '/newchat', label: 'New chat' }],
])('takes no other program’s file for one that it reads: %j', async (data) => {
  await expect(importOne(data)).rejects.toThrow('It is not a world');
});
