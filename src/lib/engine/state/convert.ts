import { isContainer, type Json } from '$lib/base/json';
import { readBoolean, readContainer, readNumber } from '$lib/base/read-value';
import type { VariableType } from '../world/types';

export const TYPE_WORDS: Record<VariableType, string> = {
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  json: 'a list or table',
};

/** The value as the given type, or undefined if it does not read as one. */
export function convert(value: Json, type: VariableType): Json | undefined {
  if (type === 'number') return readNumber(value);
  if (type === 'boolean') return readBoolean(value);
  if (type === 'json') return (typeof value === 'string' && readContainer(value)) || value;
  return value === null || isContainer(value) ? undefined : String(value);
}
