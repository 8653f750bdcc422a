import { z } from 'zod';
import { effectSchema } from './behavior';
import {
  expression,
  fields,
  flag,
  id,
  identity,
  listOf,
  number,
  oneOf,
  text,
  texts,
} from './parts';

const scalar = z.union([z.number(), z.string(), z.boolean()]);

/** As `texts`, but a number stays a number. */
const choices = z.preprocess(
  (input) => (typeof input === 'string' ? texts.parse(input) : input),
  listOf(scalar),
);

const paramSchema = fields({
  name: text.optional().describe('What the player sees. Default: made from the id.'),
  means: text.optional().describe('Tells the referee how to choose it.'),
  from: expression.optional().describe('Its choices are this table’s keys, or this list’s items.'),
  options: choices.optional().describe('Or its choices, written out.'),
  type: oneOf(['number', 'string', 'boolean'], { text: 'string', switch: 'boolean' })
    .optional()
    .describe('Or any value of this type. Default: `number` if it has a range, else `string`.'),
  min: number.optional().describe('A lower number refuses the action.'),
  max: number.optional().describe('A higher number refuses the action.'),
  start: scalar.optional().describe('Its default. With none, the action needs it.'),
});

const requirementSchema = fields({
  if: expression.describe('Must be true, or the action is refused.'),
  else: text.optional().describe('The reason, for the player and the narrator.'),
});

const checkSchema = fields({
  roll: expression.describe('Dice and bonuses, such as `1d20 + dex`.'),
  against: expression.describe('The check passes when the roll is at least this.'),
});

const effects = listOf(effectSchema).optional();

export const actionSchema = fields({
  ...identity,
  name: text.optional().describe('The button’s label.'),
  means: text
    .optional()
    .describe('The deed, in a sentence. With it, the player can do the action in words.'),
  if: expression.optional().describe('The action is offered only while this is true.'),
  hidden: flag.optional().describe('No standard button: words, a widget or code runs it.'),
  params: z
    .record(id, paramSchema)
    .optional()
    .describe('What it needs to know, by id. Expressions and macros read `param.ID`.'),
  require: listOf(requirementSchema)
    .optional()
    .describe('The first that fails refuses the action, and disables its button.'),
  then: effects.describe('All or nothing: if one change is refused, so is the action.'),
  check: checkSchema.optional().describe('A roll of the dice, made after `then`.'),
  pass: effects.describe('What a passed check brings.'),
  fail: effects.describe('What a failed check brings. A penalty takes what there is.'),
});

export type Param = z.output<typeof paramSchema>;
export type Check = z.output<typeof checkSchema>;
export type Action = z.output<typeof actionSchema> & { id: string };
