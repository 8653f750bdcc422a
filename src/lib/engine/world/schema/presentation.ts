import { z } from 'zod';
import {
  amount,
  count,
  expression,
  extra,
  fields,
  flag,
  fraction,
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
    columns: count.optional(),
    slots: count.optional().describe('Empty slots are drawn up to this number.'),
    action: id.optional().describe('Pressing an item runs this action, with `param.item`.'),
  }),
  fields({
    type: z.literal('table'),
    ...common,
    variable,
    columns: texts.optional().describe('The fields to show. Default: all.'),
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
    places: z.array(fields({ id: id.optional(), ...choice, x: percent, y: percent })),
  }),
  fields({ type: z.literal('buttons'), ...common, choices: z.array(fields(choice)) }),
]);

const palette = fields({
  page: text.optional(),
  surface: text.optional(),
  text: text.optional(),
  accent: text.optional(),
});
const font = text.describe('`serif`, `sans`, `mono` or a font file of the world.');

export const themeSchema = fields({
  light: palette.optional().describe('Hex colours for a light screen.'),
  dark: palette.optional().describe('Hex colours for a dark screen.'),
  font: font.optional(),
  headingFont: font.optional(),
  messages: oneOf(['book', 'bubbles', 'cards']).optional().describe('Default: `book`.'),
});

export const backgroundSchema = fields({
  ...identity,
  file: media,
  if: expression.optional().describe('It shows while this is true.'),
  default: flag.optional().describe('It shows when no other does.'),
  note: text.optional().describe('Tells the model when to write `[bg: id]`.'),
  dim: fraction.optional().describe('How much the page’s colour covers it.'),
  blur: amount.optional().describe('Pixels.'),
  extra,
});

export const portraitSchema = fields({
  ...identity,
  name: text.describe('The speaker, as in `[speaker: Name]`.'),
  file: media,
  faces: z.record(z.string(), media).optional().describe('A file for each `[face: mood]`.'),
  extra,
});

export const pictureSchema = fields({
  ...identity,
  file: media,
  caption: text.optional(),
  note: text.optional().describe('Tells the model when to write `[image: id]`.'),
  extra,
});

export const customUiSchema = fields({
  entry: text.optional().describe('The file that exports the component. Default: `index.tsx`.'),
  files: z.record(z.string(), z.string()).describe('TSX source, by file name.'),
  surface: oneOf(['screen', 'message'])
    .optional()
    .describe('The component draws the whole screen, or each message. Default: `screen`.'),
  extra,
});

export type Widget = z.output<typeof widgetSchema> & { id: string };
export type Theme = z.output<typeof themeSchema>;
export type Background = z.output<typeof backgroundSchema> & { id: string };
export type Portrait = z.output<typeof portraitSchema> & { id: string };
export type Picture = z.output<typeof pictureSchema> & { id: string };
export type CustomUi = z.output<typeof customUiSchema>;
