import Papa from 'papaparse';
import { isContainer, own } from '$lib/base/json';
import { NEEDS_GUARD } from './guard';
import type { Sheet } from './read-sheet';

/** CSV that `readSheet` reads back. It begins with the mark by which Excel knows UTF-8. */
export function writeSheet({ fields, rows }: Pick<Sheet, 'fields' | 'rows'>): string {
  const written = Object.keys(fields).filter((key) => !fields[key]?.formula);
  const keys = [
    ...new Set(['id', 'name', ...written, ...rows.flatMap(({ values }) => Object.keys(values))]),
  ];
  const data = rows.map(({ id, values }) =>
    keys.map((key) => {
      const value = key === 'id' ? id : own(values, key);
      return isContainer(value) ? JSON.stringify(value) : value;
    }),
  );
  // Every text is quoted, so that a spreadsheet which splits at semicolons finds no formula inside one.
  const quotes = (value: unknown): boolean => typeof value === 'string';
  return `\uFEFF${Papa.unparse({ fields: keys, data }, { escapeFormulae: NEEDS_GUARD, quotes })}\r\n`;
}
