import fc from 'fast-check';
import { expect, it } from 'vitest';
import { worldOf } from '../../../../../tests/support/engine';
import { readClauses, writeClauses, type Clause } from './clauses';
import { labelsOf, localTerms, termsInReach } from './terms';

const WORLD = worldOf(`
variables:
  max-oil: { type: number }
  place: { type: string }
  open: { type: boolean }
  bag: { type: json }
  stats: { type: json, fields: { dex: { type: number } } }
  wares: { type: json, rows: { price: { type: number } }, start: { torch: { price: 2 } } }
`);
const LOCALS = {
  each: 'where(wares, it.price > 0)',
  params: { item: { from: 'wares' }, stat: { from: 'stats' } },
  lets: ['loot'],
};
const TERMS = termsInReach(WORLD, LOCALS);
const term = (source: string) => TERMS.find((each) => each.source === source);

it('offers a row’s fields, the parameters and what they point at, in words', () => {
  expect(labelsOf(localTerms(WORLD, LOCALS))).toEqual({
    'it.price': 'Its price',
    'it.id': 'Its id',
    'param.item': 'The item',
    'wares[param.item].price': 'Price of the item',
    'param.stat': 'The stat',
    'stats[param.stat]': 'Value of the stat',
    loot: 'The loot',
  });
});

it('reads back what it wrote', () => {
  const numbers = fc.constantFrom(...TERMS.filter(({ field }) => field.type === 'number'));
  const clause = fc.oneof(
    fc.record({
      left: numbers,
      operator: fc.constantFrom('<', '>=', '!='),
      value: fc.double({ noNaN: true, noDefaultInfinity: true }).map((n) => n + 0),
    }),
    fc.record({
      left: fc.constant(term('place')),
      operator: fc.constantFrom('==', 'not contains'),
      value: fc.string({ unit: 'binary' }),
    }),
    fc.record({
      left: fc.constant(term('open')),
      operator: fc.constant('=='),
      value: fc.boolean(),
    }),
    fc.constant({
      left: term('var("max-oil")'),
      operator: '>=',
      value: 0,
      right: term('wares[param.item].price'),
    }),
    fc.constant({ left: term('bag'), operator: 'contains', value: '', right: term('param.item') }),
  ) as fc.Arbitrary<Clause>;
  fc.assert(
    fc.property(
      fc.constantFrom('and', 'or'),
      fc.array(clause, { minLength: 2, maxLength: 4 }),
      (joint, clauses) => {
        expect(readClauses(WORLD, TERMS, writeClauses({ joint, clauses }))).toEqual({
          joint,
          clauses,
        });
      },
    ),
    { seed: 1 },
  );
});

it.each([
  'open and place == "a" or open',
  'bag.0 == 1',
  'place == 3',
  'place == open',
  'nothing > 1',
  'open and',
])('leaves %s to be typed', (source) => expect(readClauses(WORLD, TERMS, source)).toBeUndefined());
