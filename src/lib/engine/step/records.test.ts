import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { play } from '../../../../tests/support/play-world';
import { openStory } from '../moves/open';
import { beginTurn, trackingQuestion } from '../moves/turn';
import { readDirective } from '../reply/directive';
import { isSecret, viewFor } from '../state/view';
import { runFormulas } from './formulas';
import { write } from './gate';
import { Step } from './step';

const world = worldOf(`
variables:
  room: { type: string, options: [hall, crypt] }
  foes:
    type: json
    show: it.at == room
    rows:
      hp: { type: number, start: 4, min: 0, max: it.most, maxFall: 2 }
      most: { type: number, start: 9, min: 1, max: 20, model: read }
      at: { type: string, options: [hall, crypt] }
      fear: { type: number, min: 0, max: 5, precise: true, behaviorRules: A wound is +1. }
      down: { type: boolean, formula: it.hp == 0 }
      weakness: { type: string, model: hidden }
      plan: { type: string, player: hidden }
      loot: { type: json, if: it.down, options: [coin, key], unique: true, behaviorRules: What it drops. }
    start: { rat: { hp: 3, weakness: cheese, plan: flee }, Dr. Voss: {}, lich: { hp: 9, at: crypt } }
  party:
    type: json
    rows: { coin: { type: number, start: 5, min: 0, spent: true } }
    start: [{ name: Ann }, { name: Bo, coin: 1 }]
  hero:
    type: json
    fields:
      trust: { type: number, start: 10, min: 0, max: 100, maxRise: 5 }
      body: { type: json, fields: { str: { type: number, max: 3 }, dex: { type: number, start: 2 } } }
  card: { type: json, open: true, fields: { hp: { type: number, max: 10 } }, start: { hp: 5, note: a } }`);

const scene = { world, path: [], now: 0 };
const start = openStory(scene, { opening: '' }).state;

function apply(source, directives: string[], tracked = false) {
  const step = new Step(scene, start);
  for (const text of directives) {
    const [, target, body] = /^(.*?):(.*)$/.exec(text);
    write(step, { ...readDirective(world, target, body), source }, { shown: start, tracked });
  }
  runFormulas(step);
  return { values: step.state.variables, writes: step.trace.writes, state: step.state };
}
const narrate = (...directives: string[]) => apply('directive', directives);

describe('the gate inside rows', () => {
  test.each([
    ['foes.RAT.hp: -1', { foes: { rat: { hp: 2 } } }],
    ['foes.rat.hp: -9', { foes: { rat: { hp: 1 } } }],
    ['foes.rat.hp: +90', { foes: { rat: { hp: 9 } } }],
    ['foes.Dr. Voss.hp: -1', { foes: { 'Dr. Voss': { hp: 3 } } }],
    ['foes.rat.at: CRYPT', { foes: { rat: { at: 'crypt' } } }],
    ['foes: merge {"Rat": {"hp": 2}}', { foes: { rat: { hp: 2, weakness: 'cheese' } } }],
    ['foes: push {"id": "crab", "hp": 50}', { foes: { crab: { hp: 9, at: 'hall' } } }],
    ['foes.crab: set {"at": "crypt"}', { foes: { crab: { hp: 4, at: 'crypt' } } }],
    ['party.bo.coin: +1', { party: [{ coin: 5 }, { name: 'Bo', coin: 2 }] }],
    ['party: merge {"name": "ann", "coin": 3}', { party: [{ name: 'Ann', coin: 3 }, {}] }],
    ['party: push "Cy"', { party: [{}, {}, { name: 'Cy', coin: 5 }] }],
    ['party: delete "ANN"', { party: [{ name: 'Bo' }] }],
    [
      'hero: merge {"trust": 90, "body": {"str": 8}}',
      { hero: { trust: 15, body: { str: 3, dex: 2 } } },
    ],
    ['card.mood: set "glad"', { card: { mood: 'glad', hp: 5 } }],
    ['card: merge {"hp": 70, "age": 3}', { card: { hp: 10, age: 3, note: 'a' } }],
  ])('[%s] applies', (directive, values) =>
    expect(narrate(directive).values).toMatchObject(values),
  );

  test.each([
    ['foes.rat.wings: 2', 'no field', 'unknown'],
    ['foes.ghost.hp: -1', 'no row', 'unknown'],
    ['foes: merge {"rat": {"hp": 2, "wings": 2}}', 'no field', 'unknown'],
    ['foes.lich.hp: -1', 'not in play'],
    ['foes: delete "lich"', 'not in play'],
    ['foes: merge {"lich": {"at": "hall"}}', 'not in play'],
    ['foes: merge {"crab": {"most": 20}}', 'only read'],
    ['foes.rat.weakness: salt', 'hidden'],
    ['foes.rat.down: true', 'formula'],
    ['foes.rat.loot: push "coin"', 'switched off'],
    ['foes.rat: set {"hp": 1}', 'replaced whole'],
    ['hero: set {"trust": 1}', 'replaced whole'],
    ['foes: set {}', 'replaced whole'],
    ['hero.trust: delete', 'cannot be removed'],
    ['party.bo.coin: -2', 'not enough', 'overdrawn'],
  ])('[%s] is refused', (directive, reason, refusal) => {
    const { values, writes } = narrate(directive);
    expect(values).toEqual(start.variables);
    expect(writes).toMatchObject([{ outcome: 'refused', reason: expect.stringContaining(reason) }]);
    expect(writes[0].refusal).toBe(refusal);
  });

  test('a behavior reaches any row, is held at the range, and moves formulas and ranges', () => {
    const { values } = apply('behavior', [
      'foes.lich.most: 5',
      'foes.rat.hp: -9',
      'party.bo.coin: -2',
    ]);
    expect(values).toMatchObject({
      foes: { lich: { hp: 5 }, rat: { hp: 0, down: true } },
      party: [{}, { coin: 0 }],
    });
  });

  test('a removed key of an open record stays removed', async () => {
    const [, last] = await play(world, [{ say: 'Go.', reply: 'So. [card.hp: delete]' }, 'On.']);
    expect(last.state.card).toEqual({ note: 'a' });
  });

  test('a merge leaves a record for each field, and a precise one is left to tracking', () => {
    const { writes } = apply('directive', ['foes: merge {"rat": {"hp": 2, "fear": 1}}'], true);
    expect(writes).toMatchObject([
      { path: ['rat', 'hp'], row: 'Rat', from: 3, to: 2 },
      { path: ['rat', 'fear'], refusal: 'tracked' },
    ]);
  });

  test('no source can leave a field outside its declaration, or change one that it did not name', () => {
    const scalar = fc.oneof(
      fc.integer({ min: -30, max: 30 }),
      fc.boolean(),
      fc.constantFrom('crypt', 'moon', 'coin', '7', '', null),
    );
    const key = fc.constantFrom('hp', 'most', 'at', 'fear', 'down', 'weakness', 'loot', 'wings');
    const name = fc.constantFrom('rat', 'RAT', 'lich', 'crab');
    const row = fc.dictionary(key, fc.oneof(scalar, fc.array(scalar, { maxLength: 2 })), {
      maxKeys: 3,
      noNullPrototype: true,
    });
    const operation = fc.record({
      source: fc.constantFrom('directive', 'tracking', 'behavior', 'opening', 'code', 'player'),
      op: fc.constantFrom(
        'set',
        'add',
        'subtract',
        'multiply',
        'toggle',
        'append',
        'merge',
        'push',
        'delete',
        'insert',
      ),
      path: fc.oneof(
        fc.constant([]),
        fc.tuple(name),
        fc.tuple(name, key),
        fc.tuple(name, key),
        fc.tuple(name, key, key),
      ),
      value: fc.oneof(
        scalar,
        row,
        fc.dictionary(name, row, { noNullPrototype: true }),
        fc.constant(undefined),
      ),
    });
    const between = (low, high) =>
      expect.toSatisfy((n) => typeof n === 'number' && n >= low && n <= high);
    const untouched = JSON.stringify(start);
    fc.assert(
      fc.property(fc.array(operation, { maxLength: 8 }), (operations) => {
        const step = new Step(scene, start);
        for (const asked of operations) {
          const before = structuredClone(step.state.variables.foes);
          const { outcome } = write(
            step,
            { ...asked, variable: 'foes', text: '' },
            { shown: start, tracked: false },
          );
          const replaces = ['set', 'insert'].includes(asked.op) && asked.path.length < 2;
          const named = JSON.stringify([asked.path, asked.value]).toLowerCase();
          if (outcome === 'refused') expect(step.state.variables.foes).toEqual(before);
          for (const [id, foe] of Object.entries(step.state.variables.foes))
            for (const field of Object.keys(before[id] && !replaces ? foe : {}))
              if (!named.includes(`"${field}"`) || !named.includes(id.toLowerCase()))
                expect(foe[field]).toEqual(before[id][field]);
          runFormulas(step);
          for (const foe of Object.values(step.state.variables.foes))
            expect(foe).toEqual({
              hp: between(0, foe.most),
              most: between(1, 20),
              fear: between(0, 5),
              at: expect.toBeOneOf(['hall', 'crypt']),
              down: foe.hp === 0,
              weakness: expect.any(String),
              plan: expect.any(String),
              loot: expect.toBeOneOf([[], ['coin']]),
            });
        }
        expect(JSON.stringify(start)).toBe(untouched);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('secrets inside rows', () => {
  test('each reader sees the rows in play, less the fields hidden from it', () => {
    const rat = { hp: 3, most: 9, at: 'hall', fear: 0, down: false };
    expect(viewFor('model', world, start, 'foes')).toEqual({
      rat: { ...rat, plan: 'flee' },
      'Dr. Voss': expect.anything(),
    });
    expect(viewFor('player', world, start, 'foes').rat).toEqual({ ...rat, weakness: 'cheese' });
  });

  test('a change out of play is a secret, and one that brings a row into play is not', () => {
    const { writes } = apply('behavior', [
      'foes.lich.hp: -1',
      'foes.rat.plan: bite',
      'foes.lich.at: hall',
    ]);
    expect(writes.map((it) => isSecret(world, it, 'player'))).toEqual([true, true, false]);
    expect(writes.map((it) => isSecret(world, it, 'model'))).toEqual([true, false, false]);
  });

  test('the narrator is told of a field with a condition only while it holds', async () => {
    const [first, , second] = await play(world, [
      'One.',
      { set: { 'foes.rat.hp': 0, 'foes.lich.hp': 1 } },
      'Two.',
    ]);
    expect(first.sent).not.toMatch(/cheese|weakness|lich|What it drops/);
    expect(second.sent).toContain('What it drops.');
    expect(second.sent).not.toContain('lich');
    expect(second.prompt[0]).toEqual(first.prompt[0]);
  });

  test('Precise tracking is asked about the rows in play, and its answer passes the gate', async () => {
    const { variables } = trackingQuestion(beginTurn(scene, start), '');
    expect(variables.map(({ id }) => id)).toEqual(['foes.rat.fear', 'foes.Dr. Voss.fear']);
    const tracked = { 'foes.rat.fear': 9, 'foes.Dr. Voss.fear': 1 };
    const [{ state }] = await play(world, [{ say: 'Boo.', reply: 'Eek.', tracked }]);
    expect(state.foes).toMatchObject({ rat: { fear: 5 }, 'Dr. Voss': { fear: 1 } });
  });
});
