import { isContainer, isTable, type Json } from '$lib/base/json';
import type { VariableType } from '$lib/engine/world/types';

export function typeOfValue(value: Json | undefined): VariableType {
  if (isContainer(value)) return 'json';
  if (typeof value === 'number') return 'number';
  return typeof value === 'boolean' ? 'boolean' : 'string';
}

/** The empty value of the same sort. */
export function blankOf(value: Json | undefined): Json {
  if (isTable(value)) return {};
  return { number: 0, string: '', boolean: false, json: [] }[typeOfValue(value)];
}
