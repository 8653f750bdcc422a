import { isContainer, type Json } from '$lib/base/json';
import { readBoolean, readContainer, readNumber } from '$lib/base/read-value';
import { fold } from '$lib/base/text';
import type { Variable, VariableType } from '../world/types';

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

export function withinRange(value: number, { min = -Infinity, max = Infinity }: Variable): number {
  return Math.max(Math.min(value, max), min) + 0;
}

/** The allowed value as declared. With no list of them, any text is allowed. */
export function allowedValue(text: string, { options }: Variable): string | undefined {
  if (!options?.length || options.includes(text)) return text;
  return options.find((option) => fold(option) === fold(text.trim()));
}

/** The nearest legal value, or undefined if there is none. */
export function fitValue(value: Json, variable: Variable): Json | undefined {
  const typed = convert(value, variable.type);
  if (variable.type === 'json') return typed;
  if (typeof typed === 'number')
    return Number.isFinite(typed) ? withinRange(typed, variable) : undefined;
  return typeof typed === 'string' ? allowedValue(typed, variable) : typed;
}

export function startingValue(variable: Variable): Json {
  const blank = {
    number: withinRange(0, variable),
    string: variable.options?.[0] ?? '',
    boolean: false,
    json: [],
  }[variable.type];
  return variable.start === undefined ? blank : (fitValue(variable.start, variable) ?? blank);
}
