import type { z } from 'zod';
import { count, extra, fields, flag, identity, listOf, oneOf, text } from './parts';

const REWRITE_SIDES = ['both', 'screen', 'prompt'] as const;
const REWRITE_TARGETS = ['reply', 'player', 'lore', 'thinking'] as const;

export const rewriteSchema = fields({
  ...identity,
  find: text.describe('A JavaScript pattern: `/tea/gi`, or `tea` for the first match alone.'),
  replace: text
    .optional()
    .describe(
      'What takes its place. `$1` and `$<name>` are groups, `$0` is the match, and macros work. Default: nothing.',
    ),
  for: oneOf(REWRITE_SIDES)
    .optional()
    .describe(
      'Whether it changes what the player sees, what the model reads, or both. Default: `both`.',
    ),
  in: listOf(oneOf(REWRITE_TARGETS))
    .optional()
    .describe('Which texts it changes. Openings count as replies. Default: `reply`.'),
  minDepth: count.optional().describe('It spares this many of the newest messages.'),
  maxDepth: count.optional().describe('It spares a message with more than this many after it.'),
  trim: listOf(text).optional().describe('Texts that are taken out of each group.'),
  macros: oneOf(['text', 'pattern'])
    .optional()
    .describe('Fills in the macros of `find`, as plain text or as a part of the pattern.'),
  enabled: flag.optional().describe('If false, it does nothing.'),
  extra,
});

export type Rewrite = z.output<typeof rewriteSchema> & { id: string };
