import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Json } from '$lib/base/json';
import { gridOf, inventoryOf } from './collections';

it.each<[Json, string]>([
  [['rope', 'rope', 'key'], 'rope 2, key 1'],
  [[{ id: 'rye', name: 'Bread', qty: 3 }, { name: 'Oil', count: 0 }, null], 'Bread 3'],
  [{ 'lamp-oil': 2, key: true, rope: false }, 'Lamp oil 2, Key 1'],
  [{ sword: { name: 'Old sword', quantity: 2 } }, 'Old sword 2'],
  ['rope, key、灯', 'rope 1, key 1, 灯 1'],
  ['["flour, sifted", {"name": "Sack", "qty": 2}]', 'flour, sifted 1, Sack 2'],
  ['', ''],
  [7, ''],
])('an inventory of %j holds %s', (value, held) => {
  expect(
    inventoryOf(value)
      .map(({ name, count }) => `${name} ${count}`)
      .join(', '),
  ).toBe(held);
});

it.each<[Json, string[] | undefined, string[], Json[][]]>([
  [
    { mara: { trust: 3 }, tom: { name: 'Old Tom', trust: 7 } },
    undefined,
    ['trust'],
    [
      ['Mara', 3],
      ['Old Tom', 7],
    ],
  ],
  [[{ id: 'q1', title: 'Cross', done: true, secret: 'x' }], ['done'], ['done'], [['Cross', true]]],
  [{ mara: 3 }, undefined, [''], [['Mara', 3]]],
  [['Cross'], undefined, [], [['Cross']]],
  ['{"mara": 3}', undefined, [''], [['Mara', 3]]],
])('a table of %j with columns %j', (value, wanted, columns, rows) => {
  const grid = gridOf(value, wanted);
  expect(grid.columns).toEqual(columns);
  expect(grid.rows.map(({ title, cells }) => [title, ...cells])).toEqual(rows);
});

it('gives any value a shape: distinct items, and rows as wide as the columns', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const ids = inventoryOf(value as Json).map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
      const { columns, rows } = gridOf(value as Json);
      for (const { cells } of rows) expect(cells).toHaveLength(columns.length);
    }),
    { seed: 6, numRuns: 300 },
  );
});
