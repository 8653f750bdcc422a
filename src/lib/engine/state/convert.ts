import { jsonrepair } from 'jsonrepair';
import { isContainer, type Json } from '$lib/base/json';
import { fold } from '$lib/base/text';
import type { Variable, VariableType } from '../world/types';

export const TYPE_WORDS: Record<VariableType, string> = {
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  json: 'a list or table',
};

export function readNumber(value: Json | undefined): number | undefined {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string') return undefined;
  const text = value.normalize('NFKC').trim().replace(/^[−–]/, '-');
  if (/^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text)) return +text.replaceAll(',', '');
  return /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) ? +text : undefined;
}

export function readBoolean(value: Json | undefined): boolean | undefined {
  if (isContainer(value)) return undefined;
  const text = String(value).trim();
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  return /^(false|no|off|0)$/i.test(text) ? false : undefined;
}

/** Reads a list or table, repairing the slips that models make. */
export function readContainer(text: string): Json | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  for (const prepare of [String, jsonrepair]) {
    try {
      return JSON.parse(prepare(text)) as Json;
    } catch {
      // Not strict JSON, or past repair.
    }
  }
  return undefined;
}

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
