import type { z } from 'zod';
import { readBoolean, readNumber } from '$lib/base/read-value';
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

export const variableSchema = fields({
  type: oneOf(VARIABLE_TYPES, {
    text: 'string',
    switch: 'boolean',
    list: 'json',
    table: 'json',
  }).describe('`number` (Number), `string` (Text), `boolean` (Switch) or `json` (List / table).'),
  name: text.optional().describe('What the player sees. Default: made from the id.'),
  description: text.optional().describe('A note for the player. The model does not see it.'),
  start: json.optional().describe('The starting value. Default: 0, empty text, false or `[]`.'),
  min: number.optional().describe('The lowest that a number can be.'),
  max: number.optional().describe('The highest that a number can be.'),
  maxRise: amount.optional().describe('The most that the model can raise a number in one turn.'),
  maxFall: amount.optional().describe('The most that the model can lower a number in one turn.'),
  options: texts.optional().describe('The allowed values of a text.'),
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
  enabled: flag.optional().describe('While off, neither model nor player sees it. Default: true.'),
  if: expression.optional().describe('It counts as on only while this is true.'),
  group: id.optional().describe('It counts as on only while this group is.'),
  formerly: texts.optional().describe('Earlier ids, so that stories keep their values.'),
  extra,
}).overwrite((variable) => {
  const { start, type } = variable;
  const isTypedAsText = typeof start === 'string' && (type === 'number' || type === 'boolean');
  const read = type === 'number' ? readNumber : readBoolean;
  return isTypedAsText ? { ...variable, start: read(start) ?? start } : variable;
});

export type Variable = z.output<typeof variableSchema>;
export type VariableType = Variable['type'];
