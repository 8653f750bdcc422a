import { z } from 'zod';
import { readBoolean, readNumber } from '$lib/base/read-value';
import { knownTo } from './member';
import {
  amount,
  expression,
  extra,
  fields,
  flag,
  id,
  json,
  number,
  text,
  texts,
  oneOf,
} from './parts';

export const VARIABLE_TYPES = ['number', 'string', 'boolean', 'json'] as const;

const limit = z.union([number, z.string()]);

/** What a variable and a field have in common. */
const valueShape = {
  type: oneOf(VARIABLE_TYPES, {
    text: 'string',
    switch: 'boolean',
    list: 'json',
    table: 'json',
  }).describe('`number` (Number), `string` (Text), `boolean` (Switch) or `json` (List / table).'),
  name: text.optional().describe('What the player sees. Default: made from the id.'),
  description: text.optional().describe('A note for the player. The model does not see it.'),
  start: json.optional().describe('The starting value. Default: 0, empty text, false or `[]`.'),
  min: limit.optional().describe('The lowest that a number can be: a number or an expression.'),
  max: limit.optional().describe('The highest that a number can be: a number or an expression.'),
  maxRise: amount.optional().describe('The most that the model can raise a number in one turn.'),
  maxFall: amount.optional().describe('The most that the model can lower a number in one turn.'),
  spent: flag
    .optional()
    .describe(
      'A number that is paid out. The model or an action that would overdraw it is refused.',
    ),
  options: texts
    .optional()
    .describe('The allowed values of a text, or the allowed items of a list.'),
  unique: flag.optional().describe('A list that holds each item, or each row’s id, only once.'),
  open: flag
    .optional()
    .describe(
      'With `fields` or `rows`: other keys pass unchecked, and a removed key stays removed.',
    ),
  show: expression
    .optional()
    .describe(
      'With `rows`: true of `it` for the rows in play. Only those are shown, and the model may write only those.',
    ),
  formula: expression.optional().describe('Computes the value. Nothing else can then write it.'),
  behaviorRules: text.optional().describe('Tells the model when this changes, and by how much.'),
  model: oneOf(['write', 'read', 'hidden'])
    .optional()
    .describe('What the model may do with it. Default: `write`.'),
  player: oneOf(['shown', 'hidden'])
    .optional()
    .describe('Whether the player sees it. Default: `shown`.'),
  precise: flag
    .optional()
    .describe('Precise tracking, for a number, a switch or a text with allowed values.'),
  onceTrue: flag.optional().describe('A switch that cannot go back to false.'),
  if: expression.optional().describe('It counts as on only while this is true.'),
  formerly: texts.optional().describe('Earlier ids, so that stories keep their values.'),
};

/** A typed part of a record or a row. Every variable is one too. */
export type Field = z.output<z.ZodObject<typeof valueShape>> & {
  fields?: Record<string, Field>;
  rows?: Record<string, Field>;
};

function withTypedStart<Declared extends Field>(declared: Declared): Declared {
  const { start, type } = declared;
  const isTypedAsText = typeof start === 'string' && (type === 'number' || type === 'boolean');
  const read = type === 'number' ? readNumber : readBoolean;
  return isTypedAsText ? { ...declared, start: read(start) ?? start } : declared;
}

const fieldSchema: z.ZodType<Field> = z.lazy(() =>
  fields({ ...valueShape, ...partsShape }).overwrite(withTypedStart),
);

const partsShape = {
  fields: z
    .record(id, fieldSchema)
    .optional()
    .describe(
      'Makes a `json` one record with these typed fields, by id. A field takes what a variable takes, but for `enabled`, `group`, `keep` and `knownTo`. In its expressions, `it` is the record.',
    ),
  rows: z
    .record(id, fieldSchema)
    .optional()
    .describe(
      'Makes a `json` many records, each with these fields. `start` is a table of them by key, or a list of them with an `id` or `name`.',
    ),
};

export const variableSchema = fields({
  ...valueShape,
  ...partsShape,
  keep: flag
    .optional()
    .describe(
      'Carries the value into this world’s next story, as for achievements and endings found.',
    ),
  enabled: flag.optional().describe('While off, neither model nor player sees it. Default: true.'),
  group: id.optional().describe('It counts as on only while this group is.'),
  knownTo,
  extra,
}).overwrite(withTypedStart);

export type Variable = z.output<typeof variableSchema>;
export type VariableType = Variable['type'];
