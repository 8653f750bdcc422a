import { z } from 'zod';
import {
  amount,
  expression,
  extra,
  fields,
  flag,
  fraction,
  identity,
  media,
  oneOf,
  text,
} from './parts';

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

export type Theme = z.output<typeof themeSchema>;
export type Background = z.output<typeof backgroundSchema> & { id: string };
export type Portrait = z.output<typeof portraitSchema> & { id: string };
export type Picture = z.output<typeof pictureSchema> & { id: string };
export type CustomUi = z.output<typeof customUiSchema>;
