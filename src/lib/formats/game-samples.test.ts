import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isContainer } from '$lib/base/json';
import { importWorld, readAll } from '../../../tests/support/files';
import { play } from '../../../tests/support/play-world';
import { Report } from './common/report';
import { decodeText } from './containers/bytes';
import { isPng } from './containers/png';
import { addToWorld } from './items/add-to-world';
import { plainText } from './markup/plain-text';
import { unpackPng } from './tavern/read-png';
import { writeCard } from './tavern/write-card';

const ROOT = '../shared/samples';
const present = existsSync(`${ROOT}/game-cards`);
if (!present) console.warn(`The sample game cards are skipped, as ${ROOT} is absent.`);

const bytes = (path: string) => new Uint8Array(readFileSync(`${ROOT}/${path}`));
const card = async (file: string) => (await importWorld(bytes(`game-cards/${file}`))).world;
const AS_WREN = { persona: { name: 'Wren' }, context: 100_000 };
const CARDS = [
  ...['mvu-human.png', 'mvu-loom.png', 'mvu-rakshasa.png', 'mvu-threekingdom.png'],
  ...['rx-aot.json', 'rx-hsr.json', 'rx-life.json'],
];

/** Every value that says something, with its path. */
const leavesOf = (value: unknown, path = ''): [string, unknown][] =>
  isContainer(value)
    ? Object.entries(value).flatMap(([key, item]) => leavesOf(item, `${path}/${key}`))
    : value
      ? [[path, value]]
      : [];

describe.skipIf(!present)('public game cards and other apps’ files, from ../shared/samples', () => {
  it.each([
    ['aid-jarls.json', 'AI Dungeon story cards'],
    ['backyard-1.byaf', 'Backyard character'],
    ['book-risu.json', 'RisuAI lorebook'],
    ['nai-lab.scenario', 'NovelAI scenario'],
    ['preset-a.json', 'Tavern preset'],
    ['qr-default.json', 'Set of SillyTavern quick replies'],
    ['regex-pack.json', 'Regex scripts'],
  ])('reads %s as what it is', async (file, format) => {
    expect((await readAll({ file: bytes(`other-apps/${file}`) }))[0].item.format).toBe(format);
  });

  it.each(CARDS)('opens %s with nothing raw, and sends no template', async (file) => {
    let world = await card(file);
    if (file === 'rx-aot.json')
      world = addToWorld(world, await card('regex-aot.json'), new Report());
    const [opening, turn] = await play(world, [{ expect: 'true' }, 'Hello.'], AS_WREN);
    expect(plainText(opening.shown).length).toBeGreaterThan(100);
    expect(plainText(opening.shown)).not.toMatch(/<\w|\{\{|\{"|```/);
    expect(turn.sent).not.toMatch(/<%|<user>/);
  });

  it.each([
    ['mvu-human.png', '/玩家/HP', '/玩家/HP', -1, 2],
    ['mvu-loom.png', '/Wren/能力/剑术', '/<user>/能力/剑术', 5, 50],
    ['mvu-rakshasa.png', '/血玲珑/执念度', '/血玲珑/执念度', 1, undefined],
    ['mvu-threekingdom.png', '/army/morale', '/army/morale', 500, 100],
  ])('has %s take an update of %s', async (file, path, stored, value, wanted) => {
    const patch = JSON.stringify([{ op: 'delta', path, value }]);
    const reply = `So.\n<UpdateVariable>\n<JSONPatch>\n${patch}\n</JSONPatch>\n</UpdateVariable>`;
    const steps = await play(
      await card(file),
      [{ expect: 'true' }, { say: 'Go.', reply }],
      AS_WREN,
    );
    const [before, after] = steps.map(
      ({ state }) => new Map(leavesOf(state)).get(stored) as number,
    );
    expect([steps[1].refused, after]).toEqual([[], wanted ?? before + value]);
  });

  it.each(CARDS)('gives back what %s came with', async (file) => {
    const given = bytes(`game-cards/${file}`);
    const { data } = JSON.parse(isPng(given) ? unpackPng(given).text : decodeText(given));
    const written = new Map(leavesOf(writeCard(await card(file), new Report()).data));
    const lost = leavesOf(data).filter(([path, value]) => written.get(path) !== value);
    expect([...new Set(lost.map(([path]) => path.replace(/\d+/g, 'N')))]).toEqual([]);
  });
});
