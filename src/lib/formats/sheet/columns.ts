// Which line is the header, and which field each of its headings stands for.
import { FORBIDDEN_KEYS } from '$lib/base/json';
import { freeId, shorten, slug } from '$lib/base/text';
import type { Field } from '$lib/engine/world/types';
import { FormatError } from '../common/format-error';
import { unguarded } from './guard';
import { filledCells, type Line } from './lines';
import { looksLikeNumber } from './numbers';

export interface Column {
  heading: string;
  /** The field's id, or `id` or `name`. */
  key: string;
  /** Its place in each line. */
  at: number;
}

export const inQuotes = (text: string): string => `“${shorten(text, 60)}”`;

/** The field that a heading names, by id or by name. Every row may have an `id` and a `name`. */
export function knownKey(heading: string, fields: Record<string, Field>): string | undefined {
  const wanted = slug(heading);
  const keys = [...Object.keys(fields), 'id', 'name'];
  if (keys.includes(heading) || !wanted) return keys.find((key) => key === heading);
  return (
    keys.find((key) => slug(key) === wanted) ??
    keys.find((key) => slug(fields[key]?.name ?? '') === wanted)
  );
}

/** A title or a note fills few of a line's cells, and a header most of them. */
export function findHeader(lines: Line[], fields: Record<string, Field>): Line {
  const most = lines.reduce((widest, line) => Math.max(widest, filledCells(line).length), 0);
  const known = (line: Line): number => line.cells.filter((cell) => knownKey(cell, fields)).length;
  const wide = lines.filter((line) => filledCells(line).length > most / 2 || known(line) > 1);
  const named = wide.find(known);
  const header = named ?? wide[0];
  if (!header) throw new FormatError('The sheet is empty.');
  if (!named && (Object.keys(fields).length || header.cells.some(looksLikeNumber)))
    throw new FormatError(
      `Line ${header.number}, ${inQuotes(filledCells(header).join(', '))}, is not a line of headings. Put one above the rows, such as: ${['name', ...Object.keys(fields)].join(', ')}.`,
    );
  return header;
}

/** With no column of ids or names, the first one names the rows. */
export function columnsOf(header: Line, fields: Record<string, Field>): Column[] {
  const columns: Column[] = [];
  const taken = new Set([...FORBIDDEN_KEYS, ...Object.keys(fields)]);
  for (const [at, cell] of header.cells.entries()) {
    if (!cell) continue;
    const heading = unguarded(cell);
    const key =
      knownKey(heading, fields) ?? freeId(slug(heading, '_') || `column_${at + 1}`, taken, '_');
    const twin = columns.find((other) => other.key === key);
    if (twin)
      throw new FormatError(
        `The headings ${inQuotes(twin.heading)} and ${inQuotes(heading)} stand for the same field. Rename or remove one.`,
      );
    columns.push({ heading, key, at });
  }
  const [first] = columns;
  if (!first || columns.some(({ key }) => key === 'id' || key === 'name')) return columns;
  if (Object.hasOwn(fields, first.key))
    throw new FormatError('Nothing says which row is which. Add a column headed “name” or “id”.');
  return columns.with(0, { ...first, key: 'name' });
}
