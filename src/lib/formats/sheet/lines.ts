// A sheet's text as lines of cells, whichever separator it was saved with.
import Papa from 'papaparse';
import { LIMITS } from '$lib/base/limits';
import { FormatError } from '../common/format-error';

export interface Line {
  /** As a spreadsheet counts its rows, from 1. */
  number: number;
  cells: string[];
}

/** Of two that fit as well, the earlier wins: a comma is the likeliest to be part of a value. */
const SEPARATORS = ['\t', ';', ',', '|'];

export const filledCells = ({ cells }: Line): string[] => cells.filter(Boolean);

function split(text: string, delimiter: string): { lines: Line[]; faultAt?: number } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const lines = data
    .map((cells, i) => ({ number: i + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter((line) => filledCells(line).length);
  return { lines, faultAt: errors[0] && (errors[0].row ?? 0) + 1 };
}

/** The share of the lines that have the commonest number of cells, if that is more than one. */
function evenness(lines: Line[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of lines)
    if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return Math.max(0, ...counts.values()) / (lines.length || 1);
}

/** Empty lines are left out. `isHeading` tells a sheet of one column from one with a title. */
export function readLines(
  saved: string,
  isHeading: (cell: string) => boolean,
): { lines: Line[]; separator: string } {
  if (saved.length > LIMITS.valueSize)
    throw new FormatError('The sheet is past the limit of 1 MB for a variable’s rows.');
  if (saved.includes('\0') || saved.includes('\uFFFD'))
    throw new FormatError(
      'This is not UTF-8 text. Save the sheet as “CSV UTF-8”, or copy its cells and paste them.',
    );
  const whole = saved.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const [hint = '', named] = /^"?sep=(.)"?$/im.exec(whole.split('\n', 1).join()) ?? [];
  const text = whole.slice(hint.length);
  const isOneColumn = isHeading(text.trim().split('\n', 1).join()) && !text.includes('\t');
  const { lines, faultAt, separator } = (named ? [named] : isOneColumn ? ['\t'] : SEPARATORS)
    .map((each) => ({ separator: each, ...split(text, each) }))
    .reduce((best, next) => (evenness(next.lines) > evenness(best.lines) ? next : best));
  if (faultAt)
    throw new FormatError(
      `Line ${faultAt} has a quotation mark that is not closed at the end of its cell.`,
    );
  return { lines, separator };
}
