// A cell as its field's value, and the type that a new column's cells call for.
import type { Json } from '$lib/base/json';
import { readBoolean, readContainer } from '$lib/base/read-value';
import { allowedItem, allowedValue, fixedRange } from '$lib/engine/state/fit';
import type { Field, VariableType } from '$lib/engine/world/types';
import { unguarded } from './guard';
import { looksLikeNumber, numberWith, meaningsOf, type DecimalMark } from './numbers';

const SWITCH_WORD = /^(true|false|yes|no)$/i;
const CODE = /^0\d/;

function isJson(cell: string): boolean {
  try {
    return typeof JSON.parse(cell) === 'object' && cell !== 'null';
  } catch {
    return false;
  }
}

export function typeOfCells(cells: string[]): VariableType {
  if (!cells.length) return 'string';
  if (cells.every((cell) => looksLikeNumber(cell) && !CODE.test(cell))) return 'number';
  if (cells.every((cell) => SWITCH_WORD.test(cell))) return 'boolean';
  return cells.every(isJson) ? 'json' : 'string';
}

function numberIn(cell: string, field: Field, mark?: DecimalMark): number {
  const readings = meaningsOf(cell);
  const number = readings.length > 1 ? mark && numberWith(mark, cell) : readings[0];
  if (number === undefined)
    throw new Error(
      readings.length
        ? `could be ${readings.join(' or ')}. Write it with no thousands separator, or with a fourth decimal`
        : 'is not a number',
    );
  const { min = -Infinity, max = Infinity } = fixedRange(field);
  if (number < min) throw new Error(`is below the field’s lowest, ${min}`);
  if (number > max) throw new Error(`is above the field’s highest, ${max}`);
  return number;
}

function allowed<T>(value: T | undefined, { options = [] }: Field): T {
  if (value === undefined) throw new Error(`is not allowed. Use: ${options.join(', ')}`);
  return value;
}

/** Throws the end of a sentence that begins with the cell. */
export function cellValue(cell: string, field: Field, mark?: DecimalMark): Json {
  const text = unguarded(cell);
  if (field.type === 'number') return numberIn(text, field, mark);
  if (field.type === 'string') return allowed(allowedValue(text, field), field);
  if (field.type === 'boolean') {
    const isOn = readBoolean(text);
    if (isOn === undefined) throw new Error('is neither yes nor no');
    return isOn;
  }
  const isBracketed = /^[[{]/.test(text);
  const value = isBracketed
    ? readContainer(text)
    : text.split(/[,;\n]/).flatMap((item) => item.trim() || []);
  if (value === undefined || (field.fields && Array.isArray(value)))
    throw new Error(field.fields ? 'is not a table, such as {"hp": 3}' : 'is not a list');
  return Array.isArray(value)
    ? value.map((item) => allowed(allowedItem(item, field), field))
    : value;
}
