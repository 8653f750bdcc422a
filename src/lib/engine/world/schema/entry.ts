import type { z } from 'zod';
import { knownTo } from './member';
import {
  amount,
  count,
  expression,
  extra,
  fields,
  flag,
  id,
  identity,
  number,
  percent,
  text,
  texts,
  values,
  oneOf,
} from './parts';

/** How keys match, for entries and for behaviors that listen to words. */
export const keyOptions = {
  secondaryKeys: texts.optional().describe('A further test, applied once a key has matched.'),
  secondaryLogic: oneOf(['any', 'all', 'none', 'notAll'])
    .optional()
    .describe('How many secondary keys must be present. Default: `any`.'),
  wholeWords: flag.optional().describe('`cat` does not match "category".'),
  matchCase: flag.optional().describe('`Rose` does not match "rose".'),
};

export const openingSchema = fields({
  ...identity,
  text: text.describe('The first passage. Macros work, and its directives apply unseen.'),
  set: values.optional().describe('Starting values that differ in this opening, by variable id.'),
  extra,
});

export const entrySchema = fields({
  ...identity,
  text: text.describe('What the model reads. With no `keys` and no `if`, it is always on.'),
  section: oneOf(['lore', 'example', 'post'])
    .optional()
    .describe('`example` is example dialogue; `post` ends the prompt. Default: `lore`.'),
  keys: texts.optional().describe('Words or `/patterns/`. Any one brings the entry in.'),
  ...keyOptions,
  if: expression.optional().describe('It is sent only while this is true.'),
  each: expression
    .optional()
    .describe('A list or table. The text is repeated for each row, which it reads as `it`.'),
  always: flag.optional().describe('Sent whether or not its keys match.'),
  enabled: flag.optional().describe('If false, it waits for a behavior to switch it on.'),
  group: id.optional().describe('It is sent only while this group is on.'),
  knownTo,
  slot: id.optional().describe('It is sent only while the world’s code has this lore slot on.'),
  order: number.optional().describe('Lower comes earlier in the prompt. Default: 0.'),
  priority: number
    .optional()
    .describe('Higher is kept first when the budget is short. Default: 0.'),
  ignoreBudget: flag.optional().describe('It does not count against the lore budget.'),
  depth: count.optional().describe('Places it in the history, with this many messages after it.'),
  scanDepth: count.optional().describe('How many of the latest messages its keys are sought in.'),
  scanNames: flag.optional().describe('The name of each message’s speaker can match its keys too.'),
  scanAlso: texts
    .optional()
    .describe('The ids of entries whose text its keys are sought in too, or `persona`.'),
  looseWords: flag
    .optional()
    .describe(
      'SillyTavern’s rule for keys: `wholeWords` binds only single words, and only against `A-Z`, digits and `_`; a pattern’s own flags decide its letter case.',
    ),
  level: count
    .optional()
    .describe(
      'It waits until entries bring in entries, and until lower levels have found all theirs.',
    ),
  spreads: flag
    .optional()
    .describe('Whether its text can match other entries’ keys. Default: true unless always on.'),
  matchIn: oneOf(['story', 'entries'])
    .optional()
    .describe('Seek its keys only in the story, or only in other entries. Default: both.'),
  chance: percent.optional().describe('The percent chance that it is sent when it matches.'),
  sticky: count.optional().describe('Once sent, it stays for this many messages.'),
  cooldown: count.optional().describe('Once sent, it rests for this many messages.'),
  delay: count.optional().describe('It is not sent until the story has this many messages.'),
  pools: texts.optional().describe('Of the matching entries in one pool, only one is sent.'),
  weight: amount.optional().describe('Its share of a pool’s draw. Default: 100.'),
  preferred: flag.optional().describe('It wins its pool without a draw.'),
  scored: flag.optional().describe('It leaves a pool in which another entry matched more keys.'),
  recall: flag
    .optional()
    .describe('Long lore: sent whole if it fits, else the passages that bear on the turn.'),
  extra,
});

export const groupSchema = fields({
  ...identity,
  enabled: flag.optional().describe('If false, it waits for a behavior to switch it on.'),
  if: expression.optional().describe('It is on only while this is true.'),
  openings: texts.optional().describe('It is on only in stories that began with one of these.'),
  keys: texts.optional().describe('It starts off, and the player’s words switch it on.'),
  leaveKeys: texts.optional().describe('The player’s words that switch it off again.'),
  exclusive: flag.optional().describe('Entering it by a key leaves every other exclusive group.'),
  extra,
});

export type Opening = z.output<typeof openingSchema> & { id: string };
export type Entry = z.output<typeof entrySchema> & { id: string };
export type Group = z.output<typeof groupSchema> & { id: string };
export type KeyOptions = Pick<Entry, keyof typeof keyOptions>;
