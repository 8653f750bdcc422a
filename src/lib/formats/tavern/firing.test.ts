import { expect, it } from 'vitest';
import { compilePattern } from '$lib/engine/lore/keys';
import { cardOf, importWorld } from '../../../../tests/support/files';
import { play } from '../../../../tests/support/play-world';
import { Report } from '../common/report';
import { writeCard } from './write-card';

const entry = (mark: string, keys: string[], extensions = {}, more = '') => ({
  ...{ keys, constant: !keys.length, content: `<${mark}>${more}`, extensions },
});

/** The marks that each move sends, which must be the same after a trip through a card. */
async function fired(entries: object[], ...moves: string[]) {
  const { world } = await importWorld(cardOf({ character_book: { entries } }));
  const steps = moves.map((say) => (say === 'undo' ? { undo: true } : { say, reply: 'So.' }));
  const marksOf = async (played) =>
    (await play(played, steps)).map(
      ({ sent }) =>
        sent
          .match(/(?<=<)[A-Z](?=>)/g)
          ?.sort()
          .join('') ?? '',
    );
  const marks = await marksOf(world);
  expect(await marksOf((await importWorld(writeCard(world, new Report()))).world)).toEqual(marks);
  return marks;
}

it('opens a level of recursion only when the lower ones are spent, and scans the story then', async () => {
  const entries = [
    entry('A', ['fog'], {}, 'bell'),
    entry('B', ['fog'], { delay_until_recursion: true }),
    entry('C', ['rain'], { delay_until_recursion: true }),
    entry('D', ['bell'], { delay_until_recursion: 2, group: 'one' }),
    entry('E', ['bell'], { group: 'one' }),
  ];
  expect(await fired(entries, 'fog')).toEqual(['ABE']);
  expect(await fired(entries.slice(0, 3), 'rain')).toEqual(['']);
});

it('gives a group to its loser when the winner fails its roll and the search goes on', async () => {
  const entries = [
    entry('A', ['fog'], { group: 'g', group_override: true, probability: 0 }),
    entry('B', ['fog'], { group: 'g' }),
    entry('C', ['fog']),
  ];
  expect(await fired(entries, 'fog')).toEqual(['BC']);
});

it('rests an entry from the first turn after its stay, and rewinds', async () => {
  const entries = [entry('A', ['fog'], { sticky: 3, cooldown: 1 })];
  expect(await fired(entries, 'fog', 'sun', 'fog', 'fog', 'undo', 'undo', 'undo', 'sun')).toEqual([
    'A',
    'A',
    '',
    'A',
    '',
    '',
    '',
    'A',
  ]);
});

it('seeks keys in the card, by speaker, and with a pattern’s own flags', async () => {
  const entries = [
    entry('A', ['keeper'], { match_character_description: true }),
    entry('B', ['keeper']),
    entry('C', ['/\\x01{{user}}:[^\\x01]*fog/']),
    entry('D', ['/\\x01{{user}}:[^\\x01]*Hello/']),
    entry('E', ['/FOG/', 'mist']),
    entry('F', ['fog'], { triggers: ['impersonate'] }),
  ];
  expect(await fired(entries, 'fog')).toEqual(['AC']);
});

it('has a keyed entry’s setvar and incvar last, count once a turn and rewind', async () => {
  const entries = [entry('A', ['storm'], {}, '{{incvar::storms}}{{setvar::sky::dark}}')];
  const { world } = await importWorld(cardOf({ character_book: { entries } }));
  const steps = [{ say: 'storm', reply: 'So.' }, { regenerate: 'Well.' }, { undo: true }];
  expect((await play(world, steps)).map(({ state }) => state)).toEqual([
    { storms: 1, sky: 'dark' },
    { storms: 1, sky: 'dark' },
    { storms: 0, sky: '' },
  ]);
});

it('does not run a pattern key that is short to write and long to match', () => {
  expect(compilePattern(`/${'.{1,999}'.repeat(113)}/`)).toBeUndefined();
  expect(compilePattern('/storm.{0,200}sea/')).toBeDefined();
});
