// The start form: what a world asks before its opening.
import { z } from 'zod';
import {
  count,
  expression,
  extra,
  fields,
  identity,
  media,
  numeric,
  text,
  texts,
  values,
} from './parts';

const common = {
  ...identity,
  name: text
    .optional()
    .describe('The question, as the player reads it. Default: the variable’s name.'),
  description: text.optional().describe('A line of help under it.'),
  if: expression.optional().describe('It is asked only if this is true after the earlier answers.'),
  extra,
};
const variables = texts.describe(
  'Numbers, by id or path. A table or record stands for every number in it.',
);

const optionSchema = fields({
  value: text.describe('What the variable gets, and what a test’s `answers` call this option.'),
  name: text.optional().describe('Its label. Default: made from the value.'),
  description: text.optional().describe('A line or two under the label.'),
  picture: media.optional(),
  icon: text.optional().describe('An emoji, where there is no picture.'),
  set: values.optional().describe('Other values that choosing it sets, by id or path.'),
  if: expression.optional().describe('It is offered only if this is true.'),
});

export const questionSchema = z.union([
  fields({
    type: z.literal('text').describe('The player types the answer.'),
    ...common,
    variable: text.describe('The id or path that gets the answer.'),
    start: text
      .optional()
      .describe('The answer until the player changes it. Macros work. Default: the present value.'),
    lines: numeric(z.number().int().min(1).max(12))
      .optional()
      .describe('How tall the box is. Default: 1.'),
  }),
  fields({
    type: z.literal('choice').describe('The player chooses among options.'),
    ...common,
    variable: text.optional().describe('The id or path that gets the chosen `value`.'),
    options: z
      .array(z.union([optionSchema, text]))
      .optional()
      .describe('Default: the variable’s `options`.'),
    picks: numeric(z.number().int().min(1))
      .optional()
      .describe('How many may be chosen. The variable is then a list, and each is pushed to it.'),
  }),
  fields({
    type: z.literal('points').describe('The player shares out points.'),
    ...common,
    variables,
    budget: expression.describe('How many points there are. Each adds 1, up to a number’s `max`.'),
    most: count.optional().describe('The most points that one number may get.'),
  }),
  fields({
    type: z.literal('roll').describe('The engine rolls each number.'),
    ...common,
    variables,
    roll: expression.describe('What each is set to, such as `3d6`.'),
    rerolls: count
      .optional()
      .describe('How many times the player may roll them all again. Default: 0.'),
  }),
]);

export type Question = z.output<typeof questionSchema> & { id: string };
export type QuestionOption = z.output<typeof optionSchema>;
