import { equal, FORBIDDEN_KEYS, own, type JsonTable } from '$lib/base/json';
import { errorMessage, fold, freeId, slug } from '$lib/base/text';
import { variableName } from '$lib/engine/state/targets';
import type { Field } from '$lib/engine/world/types';
import { FormatError } from '../common/format-error';
import { columnsOf, findHeader, knownKey, inQuotes, type Column } from './columns';
import { unguarded } from './guard';
import { filledCells, readLines, type Line } from './lines';
import { decimalMarkOf, looksLikeNumber } from './numbers';
import { cellValue, typeOfCells } from './values';

export interface SheetRow {
  id: string;
  /** A blank cell is left out, so its field starts as declared. */
  values: JsonTable;
}

export interface Sheet {
  /** The fields that were declared, then one for each new column. */
  fields: Record<string, Field>;
  /** The fields that it has a column for. */
  keys: string[];
  rows: SheetRow[];
  /** What was decided or left out, for the creator to check. */
  notes: string[];
}

const TOTAL = /^(grand |sub)?(totals?|sum):?$/i;

const cellsOf = (lines: Line[], { at }: Column): string[] =>
  lines.flatMap(({ cells }) => cells[at] || []);

function checkShape({ number, cells }: Line, header: Line): void {
  const stray = cells.find((cell, at) => cell && !header.cells[at]);
  if (stray)
    throw new FormatError(
      `Line ${number} has ${inQuotes(stray)} under no heading. Give its column one, or put quotation marks around a value that holds the separator.`,
    );
  if (cells.length < header.cells.findLastIndex(Boolean) + 1)
    throw new FormatError(
      `Line ${number}, ${inQuotes(cells.join(', '))}, has fewer cells than there are headings. Fill it out with empty cells, or remove it if it is not a row.`,
    );
  if (TOTAL.test(cells.find(Boolean) ?? ''))
    throw new FormatError(`Line ${number} is a total, not a row. Remove it.`);
}

function newField(column: Column, lines: Line[], notes: string[]): Field {
  const { heading, key, at } = column;
  const cells = cellsOf(lines, column);
  const type = typeOfCells(cells);
  const odd = lines.find((line) => line.cells[at] && !looksLikeNumber(line.cells[at]));
  if (odd && type === 'string' && cells.some((cell) => /^\P{L}*\d\P{L}*$/u.test(cell)))
    notes.push(
      `${inQuotes(heading)} is text, not numbers, as line ${odd.number} has ${inQuotes(unguarded(odd.cells[at] ?? ''))}.`,
    );
  const isPlain = slug(heading) === slug(key) && !/[^\p{L}\p{N}\s_-]/u.test(heading);
  return isPlain ? { type } : { type, name: heading };
}

function identify(read: { line: Line; values: JsonTable }[]): SheetRow[] {
  const seen = new Map<string, number>();
  return read.map(({ line: { number }, values: { id: given, ...values } }) => {
    if (given === undefined && values.name === undefined)
      throw new FormatError(`Line ${number} has no name. Give it one, or remove it.`);
    const id = String(
      given ?? freeId(slug(String(values.name), '_') || 'row', FORBIDDEN_KEYS, '_'),
    );
    if (FORBIDDEN_KEYS.has(id))
      throw new FormatError(`Line ${number} has the id ${inQuotes(id)}, which is a reserved word.`);
    const twin = seen.get(fold(id));
    if (twin)
      throw new FormatError(
        `Lines ${twin} and ${number} are both ${inQuotes(String(given ?? values.name))}. Rename one, or tell them apart in a column headed “id”.`,
      );
    seen.set(fold(id), number);
    return { id, values };
  });
}

/** Reads CSV, or cells copied from a spreadsheet, as rows with these fields. Throws a `FormatError`. */
export function readSheet(text: string, declared: Record<string, Field> = {}): Sheet {
  const { lines, separator } = readLines(text, (cell) => knownKey(cell, declared) !== undefined);
  const header = findHeader(lines, declared);
  const body = lines.filter(
    ({ number, cells }) => number > header.number && !equal(cells, header.cells),
  );
  if (!body.length) throw new FormatError('The sheet has headings, but no rows under them.');
  for (const line of body) checkShape(line, header);

  const notes = lines
    .slice(0, lines.indexOf(header))
    .map((line) => `Left out, above the headings: ${inQuotes(filledCells(line).join(' '))}.`);
  const fields = { ...declared };
  const columns = columnsOf(header, declared).filter((column) => {
    const { key, heading } = column;
    if (key === 'name' && !knownKey(heading, declared))
      notes.push(`${inQuotes(heading)} gives each row its name.`);
    if (key !== 'id' && key !== 'name')
      fields[key] = own(declared, key) ?? newField(column, body, notes);
    if (!fields[key]?.formula) return true;
    notes.push(`Left out: ${variableName(key, fields[key])}, which its formula works out.`);
    return false;
  });

  const numeric = columns.filter(({ key }) => fields[key]?.type === 'number');
  const numbers = numeric.flatMap((column) => cellsOf(body, column));
  // Between commas, a bare number can hold no comma, so its point is a decimal one.
  const isPointed = separator === ',' && !numbers.some((cell) => cell.includes(','));
  const mark = decimalMarkOf(numbers) ?? (isPointed ? '.' : undefined);
  const read = body.map((line) => {
    const values: JsonTable = {};
    for (const { key, at, heading } of columns) {
      const cell = line.cells[at];
      try {
        if (cell) values[key] = cellValue(cell, fields[key] ?? { type: 'string' }, mark);
      } catch (error) {
        throw new FormatError(
          `Line ${line.number}, under ${inQuotes(heading)}: ${inQuotes(cell ?? '')} ${errorMessage(error)}.`,
        );
      }
    }
    if (columns.length > 2 && filledCells(line).length === 1)
      notes.push(
        `Line ${line.number} has only ${inQuotes(filledCells(line).join())}. It is a row too.`,
      );
    return { line, values };
  });
  return { fields, keys: columns.map(({ key }) => key), rows: identify(read), notes };
}
