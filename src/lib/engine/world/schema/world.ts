import { z } from 'zod';
import { slug } from '$lib/base/text';
import { actionSchema } from './action';
import { addOnSchema } from './add-on';
import { audioSchema } from './audio';
import { behaviorSchema } from './behavior';
import { entrySchema, groupSchema, openingSchema } from './entry';
import { memberSchema } from './member';
import {
  count,
  extra,
  fields,
  flag,
  id,
  identified,
  media,
  numeric,
  percent,
  text,
  texts,
  values,
  oneOf,
} from './parts';
import {
  backgroundSchema,
  customUiSchema,
  pictureSchema,
  portraitSchema,
  themeSchema,
} from './presentation';
import { questionSchema } from './question';
import { rewriteSchema } from './rewrite';
import { scriptSchema } from './script';
import { variableSchema } from './variable';
import { widgetSchema } from './widget';

export const FORMAT_VERSION = 1;

export const settingsSchema = fields({
  playerName: text.optional().describe('`{{user}}` when the player has no persona.'),
  narrator: text
    .optional()
    .describe('Replaces the built-in narrator basics, which `{{original}}` stands for.'),
  scanDepth: count
    .optional()
    .describe('How many of the latest messages keys are sought in. Default: 2.'),
  recursion: numeric(z.number().int().min(0).max(100))
    .optional()
    .describe('How many times entries may bring in other entries. Default: 0.'),
  loreBudget: percent
    .optional()
    .describe('The percent of the prompt for keyed entries. Default: 40.'),
  loreTokens: count.optional().describe('The most tokens for keyed entries.'),
  historyLimit: count.optional().describe('The most messages of history to send.'),
  rounds: numeric(z.number().int().min(1).max(20))
    .optional()
    .describe('How many rounds a chain of behaviors may run. Default: 5.'),
  lesson: flag
    .optional()
    .describe(
      'If false, the model is not taught directives, as the entries teach a notation of their own.',
    ),
  pairs: texts
    .optional()
    .describe(
      'Paths whose value a template reads as `[value, description]`, as in older MVU cards.',
    ),
  showState: oneOf(['all', 'changed', 'none'])
    .optional()
    .describe(
      'Which values the prompt lists: `changed` leaves out starting values. Default: `all`.',
    ),
});

/** Optional fields stay absent rather than taking defaults, so a file round-trips as written. */
export const worldSchema = fields({
  taleloom: numeric().pipe(z.literal(FORMAT_VERSION)).describe('The format’s version.'),
  id: id.optional().describe('Stories refer to this. Default: made from the name.'),
  name: text.describe('The world’s title.'),
  description: text.optional().describe('Shown in the library. The model does not see it.'),
  author: text.optional(),
  language: text.optional().describe('A language tag, such as `en` or `zh`.'),
  tags: texts.optional(),
  cover: media.optional(),
  character: text.optional().describe('`{{char}}`. Default: the world’s name.'),
  settings: settingsSchema.optional(),
  addOns: z
    .array(addOnSchema)
    .optional()
    .describe('Worlds that join this one. A kit’s id alone will do, as in `[checks]`.'),
  questions: identified(questionSchema, 'question')
    .optional()
    .describe('The start form: asked in order before the opening, which can show the answers.'),
  openings: identified(openingSchema, 'opening').default([]),
  entries: identified(entrySchema, 'entry').default([]),
  cast: identified(memberSchema, 'member')
    .optional()
    .describe('The characters who can answer, each from what they alone know and have witnessed.'),
  groups: identified(groupSchema, 'group').optional(),
  variables: z.record(id, variableSchema).default({}).describe('By id.'),
  behaviors: identified(behaviorSchema, 'behavior').default([]),
  actions: identified(actionSchema, 'action')
    .optional()
    .describe('What the player can do under the world’s rules, by a button or in words.'),
  rewrites: identified(rewriteSchema, 'rewrite').optional(),
  widgets: identified(widgetSchema, 'widget').optional(),
  theme: themeSchema.optional(),
  backgrounds: identified(backgroundSchema, 'background').optional(),
  portraits: identified(portraitSchema, 'portrait').optional(),
  pictures: identified(pictureSchema, 'picture').optional(),
  audio: audioSchema.optional(),
  ui: customUiSchema.optional(),
  tests: z.array(scriptSchema).optional(),
  carried: values
    .optional()
    .describe(
      'The add-ons’ own worlds, by `from`. An export writes this, and an import takes it out.',
    ),
  extra,
}).transform(({ taleloom, id: given, ...rest }) => ({
  taleloom,
  id: given ?? (slug(rest.name) || 'world'),
  ...rest,
}));

export type WorldSettings = z.output<typeof settingsSchema>;
export type World = z.output<typeof worldSchema>;
