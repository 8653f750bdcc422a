// The pieces that every part of the schema is made from. Each takes a value as people type it.
import { z } from 'zod';
import '$lib/base/no-eval';
import { FORBIDDEN_KEYS, isTable, type Json } from '$lib/base/json';
import { readNumber } from '$lib/base/read-value';
import { fold, slug } from '$lib/base/text';

/** Left blank, these are kept as empty text, so that lint can point at the line. */
const EXPRESSION_KEYS = new Set(['if', 'formula', 'becomes', 'expect', 'each', 'show', 'present']);

function dropBlanks(input: unknown): unknown {
  if (!isTable(input) || !Object.values(input).includes(null)) return input;
  return Object.fromEntries(
    Object.entries(input).flatMap(([key, value]) => {
      if (value !== null || key === 'value') return [[key, value]];
      return EXPRESSION_KEYS.has(key) ? [[key, '']] : [];
    }),
  );
}

/** An object that refuses unknown keys and reads a blank value as absent. */
export function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape, z.core.$strict>>> {
  return z.preprocess(dropBlanks, z.strictObject(shape));
}

const asText = (input: unknown): unknown =>
  typeof input === 'number' || typeof input === 'boolean' ? String(input) : input;

export const text = z.preprocess(asText, z.string());
export const expression = z.preprocess(asText, z.string());

export const id = z.preprocess(
  asText,
  z
    .string()
    .min(1, 'An id cannot be empty')
    .refine((value) => !FORBIDDEN_KEYS.has(value), 'This word is reserved and cannot be an id'),
);

export function numeric(schema: z.ZodNumber = z.number()): z.ZodType<number> {
  return z.preprocess((input) => readNumber(input as Json) ?? input, schema);
}
export const number = numeric();
export const amount = numeric(z.number().min(0));
export const count = numeric(z.number().int().min(0));
export const percent = numeric(z.number().min(0).max(100));
export const fraction = numeric(z.number().min(0).max(1));

export const flag = z.preprocess((input) => {
  if (typeof input !== 'string') return input;
  if (/^(true|yes|on)$/i.test(input.trim())) return true;
  return /^(false|no|off)$/i.test(input.trim()) ? false : input;
}, z.boolean());

/** One of a few words, in any letter case. `aliases` are other words that people use for them. */
export function oneOf<const Word extends string>(
  words: readonly [Word, ...Word[]],
  aliases: Record<string, Word> = {},
): z.ZodType<Word> {
  const known = new Map([
    ...words.map((word) => [word.toLowerCase(), word] as const),
    ...Object.entries(aliases),
  ]);
  return z.preprocess(
    (input) => (typeof input === 'string' && known.get(fold(input.trim()))) || input,
    z.enum(words),
  );
}

const asList = (input: unknown): unknown =>
  Array.isArray(input) || input === undefined ? input : [input];

/** A list, or a single item standing for a list of one. */
export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess(asList, z.array(item));
}

/** A list of texts, or one text with commas between them, unless it is a `/pattern/`. */
export const texts: z.ZodType<string[]> = z.preprocess((input) => {
  const isSeveral = typeof input === 'string' && /^[^/].*,/s.test(input);
  return isSeveral ? input.split(',').flatMap((item) => item.trim() || []) : asList(input);
}, z.array(text));

export const json = z.json() as z.ZodType<Json>;
export const values = z.record(z.string(), json);

export const media = text.describe('A file of the world (`assets/map.png`) or a web address.');

export const extra = values
  .optional()
  .describe('Fields from another program, by its name. Kept for export and never read in play.');

export const identity = {
  id: id.optional().describe('Stories refer to this. Default: made from the name.'),
  name: text.optional().describe('What the creator calls it.'),
};

/** A list whose items all end up with an id: their own, their name's slug, or their place. */
export function identified<Item extends { id?: string; name?: string }>(
  item: z.ZodType<Item>,
  noun: string,
): z.ZodType<(Item & { id: string })[]> {
  return z.array(item).transform((items) =>
    items.map((each, i) => {
      const itemId = each.id ?? (slug(each.name ?? '') || `${noun}-${i + 1}`);
      // The id comes first, which is where a written file should have it.
      return Object.assign({ id: itemId }, each, { id: itemId });
    }),
  );
}
