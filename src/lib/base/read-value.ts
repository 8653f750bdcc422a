// Values as people and models type them.
import { jsonrepair } from 'jsonrepair';
import { isContainer, type Json } from './json';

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
