import { describe, expect, it } from 'vitest';
import { cardOf, importWorld, said } from '../../../../tests/support/files';
import { play } from '../../../../tests/support/play-world';
import { addToWorld } from '../items/add-to-world';
import { Report } from '../common/report';
import { writeCard } from './write-card';

const UNDO = { undo: true as const };
const worldInfo = (...entries) => ({
  entries: { ...entries.map((it, uid) => ({ uid, key: ['fog'], content: 'LORE', ...it })) },
});
const marks = ({ sent }) => sent.match(/LORE\w*/g)?.join(' ') ?? '';

/** What each step sends. The book must do the same after a trip through a card. */
async function sentBy(book, steps) {
  const { world } = await importWorld(book);
  const sent = (await play(world, steps)).map(marks);
  const again = await importWorld(writeCard(world, new Report()));
  expect((await play(again.world, steps)).map(marks)).toEqual(sent);
  return sent;
}

describe('each lorebook format', () => {
  it.each([
    ['World Info', worldInfo({}, { content: 'LORE_OFF', disable: true })],
    ['Character book', { entries: [{ keys: [' fog ', ''], content: 'LORE', use_regex: true }] }],
    [
      'Lorebook V3',
      { spec: 'lorebook_v3', data: { entries: [{ keys: ['fog'], content: 'LORE' }] } },
    ],
    [
      'NovelAI lorebook',
      {
        lorebookVersion: 5,
        entries: [
          {
            keys: ['fog'],
            text: 'LORE',
            displayName: 'Fog',
            enabled: true,
            contextConfig: { budgetPriority: 400 },
          },
          { keys: ['fog'], text: 'LORE_OFF', enabled: false },
        ],
      },
    ],
    [
      'Agnai memory book',
      {
        kind: 'memory',
        name: 'Book',
        entries: [{ keywords: ['fog'], entry: 'LORE', name: 'Fog', weight: 1, enabled: true }],
      },
    ],
    [
      'RisuAI lorebook',
      {
        type: 'risu',
        data: [
          {
            key: 'mist, fog',
            secondkey: 'thick',
            selective: true,
            content: 'LORE',
            alwaysActive: false,
          },
        ],
      },
    ],
  ])('%s', async (format, book) => {
    expect(await importWorld(book)).toMatchObject({ kind: 'lorebook', format });
    expect(await sentBy(book, ['Sun.', 'Thick fog.'])).toEqual(['', 'LORE']);
  });
});

describe('activation', () => {
  it.each([
    [0, ['', 'LORE', 'LORE']],
    [1, ['LORE', 'LORE', '']],
    [2, ['LORE', '', '']],
    [3, ['', '', 'LORE']],
  ])('secondary logic %i', async (selectiveLogic, wanted) => {
    const book = worldInfo({ keysecondary: ['cold', 'wet'], selectiveLogic });
    expect(await sentBy(book, ['fog', 'cold fog', 'cold wet fog'])).toEqual(wanted);
  });

  it.each([
    ['whole words by default', {}, ['foggy', 'FOG'], ['', 'LORE']],
    ['substrings on request', { matchWholeWords: false }, ['foggy'], ['LORE']],
    ['phrases as substrings', { key: ['sea wall'] }, ['sea walls'], ['LORE']],
    ['Russian words with their endings', { key: ['туман'] }, ['в тумане'], ['LORE']],
    ['letter case', { key: ['Fog'], caseSensitive: true }, ['fog', 'Fog'], ['', 'LORE']],
    ['a pattern’s own flags', { key: ['/F[o0]g/'] }, ['fog', 'F0g'], ['', 'LORE']],
    [
      'secondary keys only if selective',
      { keysecondary: ['cold'], selective: false },
      ['fog'],
      ['LORE'],
    ],
    ['a constant', { key: [], constant: true }, ['sun'], ['LORE']],
    ['no key', { key: [] }, ['fog'], ['']],
    ['no chance', { probability: 0 }, ['fog'], ['']],
    ['chance switched off', { probability: 0, useProbability: false }, ['fog'], ['LORE']],
    ['its own scan depth', { scanDepth: 3 }, ['fog', 'a', 'b'], ['LORE', 'LORE', '']],
  ])('%s', async (_, fields, steps, wanted) => {
    expect(await sentBy(worldInfo(fields), steps)).toEqual(wanted);
  });

  it('recurses as far as entries allow, and sends by position and then order', async () => {
    const book = worldInfo(
      { content: 'LORE_A bell', position: 1, order: 1 },
      { key: ['bell'], content: 'LORE_B tower', order: 200, preventRecursion: true },
      { key: ['tower'], content: 'LORE_NO' },
      { key: ['bell'], content: 'LORE_NO', excludeRecursion: true },
      { key: ['fog'], content: 'LORE_NO', delayUntilRecursion: true, disable: true },
      { key: ['bell'], content: 'LORE_C', order: 5, delayUntilRecursion: true },
    );
    expect(await sentBy(book, ['fog'])).toEqual(['LORE_C LORE_B LORE_A']);
  });

  it('sends one entry of a group', async () => {
    const book = worldInfo(
      { group: 'sky' },
      { group: 'sky, sea', content: 'LORE_WIN', groupOverride: true },
    );
    expect(await sentBy(book, ['fog'])).toEqual(['LORE_WIN']);
  });

  it.each([
    [
      'sticky',
      { sticky: 3 },
      ['fog', 'a', 'b', UNDO, UNDO, 'c', UNDO, UNDO, 'd'],
      'LORE,LORE,,,,LORE,,,',
    ],
    [
      'cooldown',
      { cooldown: 3 },
      ['fog', 'fog', UNDO, UNDO, 'fog', 'fog', 'fog'],
      'LORE,,,,LORE,,LORE',
    ],
    ['delay', { delay: 4 }, ['fog', 'fog', UNDO, UNDO, 'fog'], ',LORE,,,'],
  ])('rewinds the %s timer on undo', async (_, fields, steps, wanted) => {
    expect((await sentBy(worldInfo(fields), steps)).join()).toBe(wanted);
  });

  it.each([
    ['@@activate', ['a'], ['LORE']],
    ['@@dont_activate', ['fog'], ['']],
    ['@@activate_only_after 2', ['fog', 'fog'], ['', 'LORE']],
    ['@@keep_activate_after_match', ['fog', 'a', 'b'], ['LORE', 'LORE', 'LORE']],
    ['@@dont_activate_after_match', ['fog', 'fog'], ['LORE', '']],
    ['@@unknown\n@@@exclude_keys sun', ['fog sun', 'fog'], ['', 'LORE']],
    ['@@scan_depth 1\r\n@@@dont_activate', ['fog'], ['LORE']],
  ])('obeys and strips %j', async (lines, steps, wanted) => {
    const card = cardOf({
      character_book: { entries: [{ id: 0, keys: ['fog'], content: `${lines}\nLORE` }] },
    });
    expect(await sentBy(card, steps)).toEqual(wanted);
    expect((await importWorld(card)).world.entries.at(-1)?.text).toBe('LORE');
  });
});

it('adds a book to a world once, and leaves the world’s own entries as they played', async () => {
  const home = await importWorld(
    'taleloom: 1\nname: Home\nentries:\n- {keys: [door], text: LORE_DOOR fog}',
  );
  const book = await importWorld(
    worldInfo(
      { comment: 'Fog', content: 'LORE_FOG bell' },
      { key: ['bell'], content: 'LORE_BELL' },
    ),
  );
  const joined = addToWorld(
    addToWorld(home.world, book.world, book.report),
    book.world,
    book.report,
  );
  expect((await play(joined, ['door', 'fog'])).map(marks)).toEqual([
    'LORE_DOOR',
    'LORE_FOG LORE_BELL',
  ]);
  expect(said(book.report, 'changed')).toContain('not added again: Fog');
});

it('keeps RisuAI’s constant mode, chance and letter case', async () => {
  const data = [
    { content: 'A', mode: 'constant', alwaysActive: false },
    { content: 'B', key: 'Rose', activationPercent: 30, extentions: { risu_case_sensitive: true } },
  ];
  const { world } = await importWorld({ type: 'risu', data });
  expect(world.entries[0].enabled).toBeUndefined();
  expect(world.entries[1]).toMatchObject({ chance: 30, matchCase: true });
});

it('keeps a book’s scan depth when it is added to a world', async () => {
  const book = { scan_depth: 9, entries: [{ keys: ['fog'], content: 'LORE' }] };
  const { world: part, report } = await importWorld({ character_book: book });
  const world = addToWorld((await importWorld('taleloom: 1\nname: A')).world, part, report);
  expect((await play(world, ['fog', 'on', 'on']))[2].sent).toContain('LORE');
});
