import { expect, it } from 'vitest';
import type { Field } from '$lib/engine/world/types';
import { readSheet } from '$lib/formats/sheet/read-sheet';
import { writeSheet } from '$lib/formats/sheet/write-sheet';
import { gridRows, startWith, withSheet } from './grid';

const rows: Record<string, Field> = { price: { type: 'number' }, note: { type: 'string' } };
const imported = (field: Field, text: string) =>
  startWith(field, withSheet(gridRows(field), readSheet(text, rows)));

it('updates rows by name in the sheet’s columns, adds the new and keeps the rest', () => {
  const start = {
    t1: { name: 'Torch', price: 2, note: 'Lit' },
    rope: { price: 3 },
    axe: { price: 9 },
  };
  expect(imported({ type: 'json', rows, start }, 'Name,Price\ntorch,4\nRope,\nIron key,1')).toEqual(
    {
      t1: { name: 'torch', price: 4, note: 'Lit' },
      rope: { name: 'Rope' },
      axe: { price: 9 },
      iron_key: { name: 'Iron key', price: 1 },
    },
  );
});

it.each([
  [{ torch: { price: 2, note: '=1+1' }, 'Old rope': { name: 'Rope' } }],
  [
    [
      { name: 'Old rope', price: 2 },
      { id: 'axe', price: -1 },
    ],
  ],
])('leaves rows as they were after an export and an import (%#)', (start) => {
  const field = { type: 'json', rows, start } as Field;
  expect(imported(field, writeSheet({ fields: rows, rows: gridRows(field) }))).toEqual(start);
});
