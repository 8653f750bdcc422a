import { expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { joinKept, keptValues } from '../state/kept';
import { openStory, prepareStory } from './open';

const world = worldOf(`
questions:
  - { id: who, type: text, variable: hero.name, start: '{{user}}' }
  - id: calling
    type: choice
    variable: hero.calling
    options:
      - { value: knight, set: { gold: 5 } }
      - { value: thief, name: Cutpurse, set: { gold: 20, stats.dex: 2 } }
      - { value: ghost, if: endings contains "Death" }
  - { id: kit, type: choice, variable: bag, picks: 2, options: [rope, lamp, pick], if: hero.calling == "thief" }
  - { id: stats, type: points, variables: stats, budget: 4 }
  - { id: luck, type: roll, variables: luck, roll: 1d1000, rerolls: 1 }
openings: [{ text: '{{hero.name}} the {{hero.calling}}, with {{bag}}.' }]
variables:
  hero: { type: json, fields: { name: { type: string }, calling: { type: string } } }
  stats: { type: json, fields: { str: { type: number, start: 1, max: 4 }, dex: { type: number, start: 1, max: 4 } } }
  gold: { type: number }
  luck: { type: number }
  bag: { type: json }
  endings: { type: json, unique: true, keep: true }`);

const scene = { world, path: [], now: 0, seed: 3 };
const open = (answers, kept?) => openStory({ ...scene, kept }, { opening: '', answers });
const refusals = ({ trace }) =>
  trace.writes.flatMap(({ outcome, reason }) => (outcome === 'refused' ? reason : []));

test('the answers are written before the opening is told', () => {
  const { text, state } = open({
    who: ' Wren ',
    calling: 'cutpurse',
    kit: ['lamp', 'rope'],
    stats: { str: 2, dex: 2 },
  });
  expect(text).toBe('Wren the thief, with lamp, rope.');
  expect(state.variables).toMatchObject({ gold: 20, stats: { str: 3, dex: 4 } });
});

test('a question left out gets its default, and one whose condition is false is not asked', () => {
  const { step, asked } = prepareStory(scene, { opening: '' });
  expect(asked.map(({ id }) => id)).toEqual(['who', 'calling', 'stats', 'luck']);
  expect(step.state.variables).toMatchObject({
    hero: { name: 'Player', calling: 'knight' },
    gold: 5,
  });
});

test.each([
  [{ stats: { str: 3, dex: 2 } }, 'only 4 points'],
  [{ stats: { str: 4 } }, 'from 0 to 3 points'],
  [{ stats: { str: 3, dex: -1 } }, 'from 0 to 3 points'],
  [{ stats: { wit: 1 } }, 'not one of its numbers'],
  [{ calling: 'ghost' }, 'not one of: knight, thief'],
  [{ luck: 2 }, 'from 0 to 1 times'],
])('%j is refused', (answers, reason) => {
  const opened = open(answers);
  expect(refusals(opened)).toEqual([expect.stringContaining(reason)]);
  expect(opened.state.variables).toEqual(open({}).state.variables);
});

test('a roll follows the seed and the rerolls, and no other answer', () => {
  const luck = (answers) => open(answers).state.variables.luck;
  expect(luck({ calling: 'thief' })).toBe(luck({}));
  expect(luck({ luck: 1 })).not.toBe(luck({}));
});

test('only kept values reach the next story, where they can open an option', () => {
  const { state } = open({ calling: 'ghost' }, { endings: ['Death'], gold: 99 });
  expect(state.variables).toMatchObject({ hero: { calling: 'ghost' }, gold: 0 });
  expect(keptValues(world, state)).toEqual({ endings: ['Death'] });
});

test('what was found stays found', () => {
  const old = { endings: ['a', 'b'], won: true, wins: 2, feats: { x: true } };
  const latest = { endings: ['c', 'a'], won: false, wins: 3, feats: { x: false, y: true } };
  expect(joinKept(old, latest)).toEqual({
    endings: ['a', 'b', 'c'],
    won: true,
    wins: 3,
    feats: { x: true, y: true },
  });
});
