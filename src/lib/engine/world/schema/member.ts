import type { z } from 'zod';
import { expression, extra, fields, identity, media, text, texts } from './parts';

export const memberSchema = fields({
  ...identity,
  name: text.describe(
    'What they are called. The player can address them by it, or by a word of it.',
  ),
  aliases: texts.optional().describe('Other names that they answer to.'),
  text: text.optional().describe('What anyone can see of them. Macros work.'),
  knows: text
    .optional()
    .describe('What they alone know. It is sent only when they answer, and never to the narrator.'),
  present: expression
    .optional()
    .describe('They witness a turn, and can answer, only while this is true. Default: always.'),
  picture: media.optional(),
  voice: texts
    .optional()
    .describe(
      'How they are read aloud: `low`, `high`, `slow`, `fast`, or names of voices that a device may have.',
    ),
  formerly: texts.optional().describe('Earlier ids, so that they keep what they witnessed.'),
  extra,
});

export const knownTo = texts
  .optional()
  .describe('Keeps it to these: ids of the cast, and `narrator`. Default: everyone.');

export type Member = z.output<typeof memberSchema> & { id: string };
