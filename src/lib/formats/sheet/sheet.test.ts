import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import type { Field } from '$lib/engine/world/types';
import { readSheet } from './read-sheet';
import { writeSheet } from './write-sheet';

const CLEAN = 'Name,Price,In stock\nTorch,1.5,yes\n"Rope, long",1200,no\n';
const FIELDS: Record<string, Field> = { price: { type: 'number' }, in_stock: { type: 'boolean' } };
const ROWS = [
  { id: 'torch', values: { name: 'Torch', price: 1.5, in_stock: true } },
  { id: 'rope_long', values: { name: 'Rope, long', price: 1200, in_stock: false } },
];

it.each(
  Object.entries({
    'a clean file': CLEAN,
    'copied cells': 'Name\tPrice\tIn stock\nTorch\t1.5\tTRUE\nRope, long\t1,200\tFALSE',
    'a BOM and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
    'semicolons and decimal commas': 'Name;Price;In stock\nTorch;1,5;yes\nRope, long;1.200;no',
    'quoted decimal commas': 'Name,Price,In stock\nTorch,"1,5",yes\n"Rope, long",1 200,no',
    'Excel’s separator line': 'sep=;\nName;Price;In stock\nTorch;1.5;yes\nRope, long;1200;no',
    'prices with their currency':
      'Name\tPrice\tIn stock\nTorch\t1,50 €\tyes\nRope, long\t€1.200,00\tno',
    'a title': `The smith’s wares\nAs of,spring\n\n${CLEAN}`,
    'a title padded with cells': `Wares,,\n,,\n${CLEAN}`,
    'empty rows': CLEAN.replaceAll('\n', '\n,,\n\n'),
    'an empty first column': CLEAN.replace(/^(?=.)/gm, ','),
    'other letter case': CLEAN.replace('Name,Price,In stock', ' NAME , price ,IN_STOCK'),
    'a repeated header': CLEAN.replace('"Rope', 'Name,Price,In stock\n"Rope'),
  }),
)('reads the same rows from %s', (_, text) => {
  for (const declared of [undefined, FIELDS])
    expect(readSheet(text, declared)).toMatchObject({ fields: FIELDS, rows: ROWS });
});

it.each([
  ['Name;Price\nTorch;1.200', /Line 2, under “Price”: “1.200” could be 1.2 or 1200/],
  ['Name,Price\nTorch,"1,200"', /could be 1200 or 1.2/],
  ['Name,Price\nTorch,cheap', /Line 2, under “Price”: “cheap” is not a number/],
  ['Name,Price\nTorch,1,5\nRope,2', /Line 2 has “5” under no heading/],
  ['Name,Price\nTorch,1\nRope,2\nMade in spring', /Line 4, “Made in spring”, has fewer cells/],
  ['Name,Price\nTorch,1\ntorch,2', /Lines 2 and 3 are both “torch”/],
  ['Name,Price\nTorch,1\n,2', /Line 3 has no name/],
  ['Name,Price\nTorch,1\nTotal,1', /Line 3 is a total/],
  ['Name,Price,price\nTorch,1,2', /“Price” and “price” stand for the same field/],
  ['Name,Price\n"Torch,1\nRope,2', /Line 2 has a quotation mark/],
  ['Torch,1\nRope,2', /Line 1, “Torch, 1”, is not a line of headings/],
  ['Name,Price\nCaf\uFFFD,1', /not UTF-8/],
  ['Name,Price\n', /no rows/],
  ['id,Price\n__proto__,1', /reserved word/],
  ['x'.repeat(2 ** 20 + 1), /limit of 1 MB/],
])('names the cause when it cannot be sure (%#)', (text, message) => {
  expect(() => readSheet(text, FIELDS)).toThrow(message);
});

it('holds cells to their fields’ ranges and allowed values', () => {
  const fields: Record<string, Field> = {
    hp: { type: 'number', max: 10 },
    at: { type: 'string', name: 'Room', options: ['hall'] },
  };
  expect(readSheet('name,HP,room\nRat,,HALL', fields).rows[0]?.values).toEqual({
    name: 'Rat',
    at: 'hall',
  });
  expect(() => readSheet('name,hp\nRat,11', fields)).toThrow('above the field’s highest, 10');
  expect(() => readSheet('name,at\nRat,attic', fields)).toThrow('Use: hall');
});

it('says what it decided', () => {
  const { notes, fields } = readSheet('Wares\nItem,Price,Code\nTorch,2,007\nRope,n/a,012');
  expect(fields).toEqual({ price: { type: 'string' }, code: { type: 'string' } });
  expect(notes).toEqual([
    'Left out, above the headings: “Wares”.',
    '“Item” gives each row its name.',
    '“Price” is text, not numbers, as line 4 has “n/a”.',
  ]);
});

it('reads a loss as accounts write it', () => {
  const { rows } = readSheet('Name,Price\nA,($8)\nB,8-\nC,-$8');
  expect(rows.map(({ values }) => values.price)).toEqual([-8, -8, -8]);
});

it('keeps the commas in a sheet of one column', () => {
  const { rows } = readSheet('Name\nRope, long\nTorch, lit');
  expect(rows.map(({ values }) => values.name)).toEqual(['Rope, long', 'Torch, lit']);
});

it('writes no cell that a spreadsheet would run, and reads back what it wrote', () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'a1=+-@\'",;|\t\n 金'), minLength: 1 })
    .map((each) => each.trim() || '=1+1');
  const values = fc.record({
    name: text,
    note: text,
    price: fc.integer().map((n) => n / 1000),
    tags: fc.array(text),
  });
  const fields: Record<string, Field> = {
    note: { type: 'string' },
    price: { type: 'number' },
    tags: { type: 'json' },
  };
  fc.assert(
    fc.property(fc.array(values, { minLength: 1, maxLength: 4 }), (all) => {
      const rows = all.map((each, i) => ({ id: `r${i}`, values: { ...each } }));
      const csv = writeSheet({ fields, rows });
      for (const [, name, note] of Papa.parse<string[]>(csv.trim(), { delimiter: ',' }).data)
        expect([name, note].filter((cell) => /^[=+\-@]|^\d+$/.test(cell ?? ''))).toEqual([]);
      expect(readSheet(csv, fields).rows).toEqual(rows);
    }),
    { seed: 1, numRuns: 300 },
  );
});
