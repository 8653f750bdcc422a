import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { importOne, importWorld, said } from '../../../tests/support/files';
import { play } from '../../../tests/support/play-world';
import { exportWorld } from './export';
import { keptFor } from './common/loose';
import { Report } from './common/report';
import { chatToStory, worldForChat } from './chat/chat-to-story';
import { writeCard } from './tavern/write-card';
import { StoryTree } from '$lib/engine/story/tree';

const ROOT = '../shared/samples';
const present = existsSync(ROOT);
if (!present) console.warn(`The sample files are skipped, as ${ROOT} is absent.`);

const bytes = (path: string) => new Uint8Array(readFileSync(`${ROOT}/${path}`));
const world = async (path: string) => (await importWorld(bytes(path), path)).world;
const chars = (text = '') => [...text].length;
const bookOf = ({ entries }) => entries.filter((entry) => 'id' in keptFor('tavern', entry));

function figures(entries) {
  const places = {};
  for (const entry of entries) {
    const place = String(keptFor('tavern', entry).place ?? 0);
    places[place] = (places[place] ?? 0) + 1;
  }
  const keys = entries.flatMap((entry) => entry.keys ?? []).length;
  return { entries: entries.length, keys, places };
}

describe.skipIf(!present)('public sample files, from ../shared/samples', () => {
  it.each([
    ['v1-nebula.json', 'Professor Nebula', 'V1', 1, 313, 0, 0],
    ['v1-skynet.png', 'Skynet', 'V1', 1, 116, 0, 0],
    ['v2-hypatia.json', 'Hypatia of Alexandria', 'V2', 1, 154, 5, 0],
    ['v2-seraphina.png', 'Seraphina', 'V2', 1, 2851, 0, 4],
    ['v3-amy.png', 'Amy', 'V3', 2, 1503, 8, 0],
    ['v3-feixiao.json', 'Feixiao', 'V3', 1, 10106, 0, 21],
    ['mvu-initvar-card.json', '变量测试', 'V2', 1, 11, 0, 1],
  ])('reads the card %s', async (file, name, version, greetings, description, tags, entries) => {
    const { world, format, assets } = await importWorld(bytes(`tavern/${file}`));
    const text = world.entries.find(({ id }) => id === 'description')?.text;
    expect([world.name, format]).toEqual([name, `Character card ${version}`]);
    expect([world.openings.length, chars(text)]).toEqual([greetings, description]);
    expect([world.tags?.length ?? 0, bookOf(world).length]).toEqual([tags, entries]);
    expect(Object.keys(assets)).toEqual(file.endsWith('.png') ? [world.cover] : []);
    const [turn] = await play(world, ['Hello.']);
    expect(turn).toMatchObject({ error: null, text: 'So.' });
    expect(turn.sent).not.toMatch(/\{\{(char|user)\}\}/i);
  });

  it.each([
    ['v2-seraphina.png', { entries: 4, keys: 15, places: { 0: 4 } }],
    ['v3-feixiao.json', { entries: 21, keys: 32, places: { 1: 20, 4: 1 } }],
    ['lorebook-eldoria.json', { entries: 4, keys: 15, places: { 0: 4 } }],
    [
      'lorebook-genshin-256.json',
      { entries: 256, keys: 298, places: { 0: 229, 1: 1, 2: 5, 3: 21 } },
    ],
  ])('reads the book of %s', async (file, wanted) => {
    const read = await world(`tavern/${file}`);
    expect(figures(bookOf(read))).toEqual(wanted);
    const keyed = bookOf(read).find((it) => it.keys && !it.secondaryKeys && it.enabled !== false);
    const [turn] = await play(read, [`Tell me of ${keyed.keys[0]}.`]);
    expect(turn.sent).toContain(
      keyed.text
        .split(/\{\{\w+\}\}/)
        .sort((a, b) => b.length - a.length)[0]
        .trim(),
    );
  });

  it('keeps which entries are off, constant or filtered', async () => {
    const { entries, name } = await world('tavern/lorebook-genshin-256.json');
    expect(name).toBe('lorebook-genshin-256');
    expect(entries.filter((it) => it.enabled === false)).toHaveLength(3);
    expect(entries.filter((it) => it.secondaryKeys)).toHaveLength(22);
  });

  it('gives a card back with every field that it had', async () => {
    const path = 'tavern/v3-feixiao.json';
    const dropNulls = (_, value) => value ?? undefined;
    const original = JSON.parse(new TextDecoder().decode(bytes(path)), dropNulls);
    const card = writeCard(await world(path), new Report());
    const essentials = ({ id, keys, content, constant, enabled, use_regex, extensions }) => {
      const { position, display_index, vectorized } = extensions;
      return {
        id,
        keys,
        content,
        constant,
        enabled,
        use_regex,
        extensions: { position, display_index, vectorized },
      };
    };
    const { character_book: book, ...data } = original.data;
    expect(card).toMatchObject({ chat: original.chat, create_date: original.create_date, data });
    expect(card.data).toMatchObject({
      character_book: { name: book.name, entries: book.entries.map(essentials) },
    });
  });

  it('starts the MVU card with only its greeting’s state', async () => {
    const [start] = await play(await world('tavern/mvu-initvar-card.json'), [{ expect: 'true' }]);
    expect(start.state).toEqual({ 世界: { 时间: '早晨', 天气: '雨后' } });
    expect(start.text).toBe('向导点头示意。');
  });

  it.each([
    ['chat-swipes', 'Rin', 'Seraphina', 6, 2, new Date(2025, 10, 2, 18, 44).getTime()],
    ['chat-mvu-variables', '用户', '角色', 5, 1, Date.UTC(2026, 0, 1)],
    ['chat-tavernai-2023', 'You', 'Aqua', 1, 0, 1682795967021],
  ])('reads %s', async (file, player, character, messages, byPlayer, at) => {
    const { chat } = (await importOne(bytes(`tavern/${file}.jsonl`))) as never;
    expect(chat).toMatchObject({ player, character, messages: { length: messages, 0: { at } } });
    expect(chat['messages'].filter((it) => it.byPlayer)).toHaveLength(byPlayer);
  });

  it('gives each message of an MVU chat its own state', async () => {
    const { chat, report } = (await importOne(bytes('tavern/chat-mvu-variables.jsonl'))) as never;
    const { nodes } = chatToStory(chat, worldForChat(chat), 'story', report);
    const tree = new StoryTree(nodes);
    expect(nodes.map(({ id }) => tree.storedState(id).variables.hp)).toEqual([100, 95, 80, 80, 70]);
  });

  it('reads Flower’s files', async () => {
    const city = await world('flower/worlds/cyberpunk.yaml');
    expect([city.id, city.name]).toEqual(['example_world', 'Example Cyberpunk City']);
    expect([chars(city.openings[0].text), chars(city.entries[0].text)]).toEqual([94, 61]);
    expect((await play(city, ['I walk.']))[0].sent).toContain(city.entries[0].text);
    expect(await importOne(bytes('flower/characters/mercenary.yaml'))).toMatchObject({
      id: 'example_char',
      persona: { name: 'Mercenary', backstory: expect.stringMatching(/^.{58}$/) },
    });
    expect(await importOne(bytes('flower/rules/gritty.yaml'))).toMatchObject({
      rule: { id: 'gritty', name: 'Gritty Realism', prompt: expect.stringMatching(/^.{79}$/) },
    });
    const system = await importOne(bytes('flower/system_rules.yaml'), 'renamed.txt');
    const raw = new TextDecoder().decode(bytes('flower/system_rules.yaml')).trim();
    expect(system).toMatchObject({ kind: 'rule', rule: { prompt: raw } });
    expect(said(system.report, 'changed')).toContain('adult content');
  });

  it.each(present ? readdirSync(`${ROOT}/yumina`) : [])('plays and exports %s', async (file) => {
    const first = await world(`yumina/${file}`);
    expect((await play(first, ['Hello.']))[0]).toMatchObject({ error: null, text: 'So.' });
    const { blob: exported, report } = await exportWorld({ world: first, assets: {} }, 'yumina');
    const again = (await importWorld(exported)).world;
    expect(report.dropped).toEqual([]);
    for (const part of ['entries', 'openings', 'variables', 'settings', 'extra']) {
      expect(again[part]).toMatchObject(first[part]);
    }
    expect(again.behaviors).toMatchObject(first.behaviors);
    expect(Object.values(again.ui?.files ?? {})).toContain(first.ui?.files['index.tsx']);
  });
});
