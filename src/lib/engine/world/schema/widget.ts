import { z } from 'zod';
import {
  count,
  expression,
  extra,
  fields,
  id,
  identity,
  media,
  oneOf,
  percent,
  text,
  texts,
  values,
} from './parts';

const common = {
  ...identity,
  name: text.optional().describe('Its label. Default: the variable’s name.'),
  if: expression.optional().describe('It shows only while this is true.'),
  place: oneOf(['panel', 'top', 'composer'])
    .optional()
    .describe('In the status panel, above the story or above the composer. Default: `panel`.'),
  extra,
};
const variable = text.describe('A variable’s id, or a path inside it.');

const choice = {
  name: text.describe('Its label.'),
  if: expression.optional().describe('It shows only while this is true.'),
  action: id.optional().describe('Pressing it runs this action.'),
  params: values.optional(),
  say: text.optional().describe('Pressing it sends this message.'),
};

const show = expression
  .optional()
  .describe('True of `it` for the rows to draw. Default: the variable’s own `show`.');
const buttons = z
  .array(fields(choice))
  .optional()
  .describe(
    'Buttons on each row, which read it as `it`. An action gets the row’s id as its first parameter, or as `param.item`. Default: every action whose first parameter is `from` this variable.',
  );

export const widgetSchema = z.union([
  fields({
    type: z.literal('bar'),
    ...common,
    variable,
    max: expression.optional().describe('Its full length. Default: the variable’s `max`.'),
    color: text.optional(),
  }),
  fields({
    type: z.literal('value'),
    ...common,
    variable,
    format: text.optional().describe('Text around the value, which is `{value}`.'),
    icon: text.optional().describe('An emoji.'),
  }),
  fields({
    type: z.literal('badge'),
    ...common,
    variable,
    on: text.optional().describe('Its words while the switch is on.'),
    off: text.optional().describe('Its words while the switch is off.'),
  }),
  fields({
    type: z.literal('inventory'),
    ...common,
    variable,
    show,
    columns: count.optional().describe('How many slots across. Default: 4.'),
    slots: count.optional().describe('Empty slots are drawn up to this number.'),
    action: id.optional().describe('Pressing an item runs this action, with `param.item`.'),
  }),
  fields({
    type: z.literal('table'),
    ...common,
    variable,
    show,
    columns: texts.optional().describe('The fields to show. Default: all.'),
  }),
  fields({
    type: z.literal('roster'),
    ...common,
    variable,
    show,
    columns: texts
      .optional()
      .describe('The fields to show. A number with a `max` is a bar. Default: all.'),
    buttons,
  }),
  fields({
    type: z.literal('shop'),
    ...common,
    variable,
    show,
    price: expression.optional().describe('What a row costs. Default: `it.price`.'),
    format: text.optional().describe('Text around the price, which is `{value}`.'),
    columns: texts.optional().describe('Other fields to show. Default: all.'),
    buttons,
  }),
  fields({
    type: z.literal('picture'),
    ...common,
    variable: variable.optional(),
    pictures: z.record(z.string(), media).optional().describe('A file for each value.'),
    file: media.optional().describe('The picture when no value has one.'),
  }),
  fields({
    type: z.literal('map'),
    ...common,
    file: media.optional(),
    variable: variable.optional().describe('Holds the `id` of the place where the player is.'),
    places: z
      .array(fields({ id: id.optional(), ...choice, x: percent, y: percent }))
      .default([])
      .describe('Each is at `x` percent across and `y` percent down.'),
    from: text
      .optional()
      .describe(
        'Or a variable whose rows are the places. Their `x` and `y` place them, and their `exits` join them.',
      ),
    show: expression
      .optional()
      .describe(
        'With `from`: true of `it` for the places found. Default: `it.found` or `it.visited`, else the variable’s own `show`.',
      ),
    action: id
      .optional()
      .describe(
        'With `from`: pressing a place runs this, with its id as the first parameter or `param.place`.',
      ),
  }),
  fields({ type: z.literal('buttons'), ...common, choices: z.array(fields(choice)) }),
]);

export type Widget = z.output<typeof widgetSchema> & { id: string };
export type WidgetOf<Type extends Widget['type']> = Extract<Widget, { type: Type }>;
export type Choice = WidgetOf<'buttons'>['choices'][number];
