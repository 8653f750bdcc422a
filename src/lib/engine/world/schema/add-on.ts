import { z } from 'zod';
import { fields, flag, id, listOf, text, texts } from './parts';

const useSchema = fields({
  id: id.describe('A kit: `checks`, `inventory` or `relationships`. For a world, its own `id`.'),
  name: text.optional().describe('What to call it while it is missing.'),
  from: id.optional().describe('Which world of the library it is. The app writes this.'),
  enabled: flag.optional().describe('If false, it brings nothing.'),
  share: texts
    .optional()
    .describe('Ids that it has in common with what is already there, which then serves both.'),
  adjusts: flag
    .optional()
    .describe('It only sets `enabled` or `share` for an add-on that something else brings.'),
});

export const addOnSchema = z.preprocess(
  (input) => (typeof input === 'string' ? { id: input } : input),
  useSchema,
);

/** How a world or a story refers to one of its add-ons. */
export type AddOnUse = z.output<typeof useSchema>;

const fileSchema = z.preprocess(
  (input) => (typeof input === 'string' ? { file: input } : input),
  fields({ file: text, share: texts.optional() }),
);

/** A script's add-ons: files, by their paths from the script, or kits. */
export const addOnFilesSchema = fields({ addOns: listOf(fileSchema).optional() });

export type AddOnFile = z.output<typeof fileSchema>;
