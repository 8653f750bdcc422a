import { z } from 'zod';
import {
  count,
  expression,
  fields,
  flag,
  id,
  identified,
  listOf,
  number,
  numeric,
  text,
  values,
} from './parts';
import { rewriteSchema } from './rewrite';

export const personaSchema = fields({
  name: text.optional(),
  appearance: text.optional(),
  personality: text.optional(),
  backstory: text.optional(),
  picture: text.optional().describe('A small picture, as a `data:` address. No model sees it.'),
});

export const ruleSchema = fields({
  id,
  name: text.optional(),
  prompt: text.describe('What the model is told while the rule is on.'),
  conflicts: z.array(id).optional().describe('Rules that pull the other way.'),
  post: flag.optional().describe('It is told last, after the player’s message.'),
  off: flag.optional().describe('It stays off when its pack is switched on.'),
  rewrites: identified(rewriteSchema, 'rewrite').optional().describe('They apply while it is on.'),
  everyStory: flag.optional().describe('Its rewrites apply in every story, even while it is off.'),
  sampling: fields({
    temperature: number.optional(),
    topP: number.optional(),
    topK: count.optional(),
    frequencyPenalty: number.optional(),
    presencePenalty: number.optional(),
  })
    .optional()
    .describe('The narrator’s settings while it is on, in place of the connection’s.'),
});

const phrases = listOf(text).optional();

/** What any step may have. */
const common = {
  dice: listOf(numeric(z.number().int().min(1)))
    .optional()
    .describe('The faces of this step’s next dice.'),
  expect: expression.optional().describe('Must be true after the step.'),
  told: phrases.describe('Each must be in the narrator’s prompt.'),
  notTold: phrases.describe('None may be in the narrator’s prompt.'),
  notice: phrases.describe('Each must be in one of the step’s notices.'),
};

const attempt = { action: id.describe('The action’s id.'), params: values.optional() };

/** The calls that may follow a reply. */
const afterReply = {
  tracked: values.optional().describe('Precise tracking’s answer: new values by id.'),
  retold: text.optional().describe('The second telling, used only if the first is false.'),
  closing: text.optional().describe('The closing, used only if an ending comes untold.'),
};

export const stepSchema = z.union([
  fields({
    say: text.describe('What the player says.'),
    does: listOf(fields(attempt)).optional().describe('The referee’s answer. Default: no action.'),
    reply: text.optional().describe('The narrator’s reply, directives included.'),
    speaker: id
      .optional()
      .describe('Who answers: an id of the cast, or `narrator`. Default: whoever is addressed.'),
    whisper: flag.optional().describe('Only the speaker witnesses it.'),
    also: z
      .array(fields({ speaker: id, reply: text.optional() }))
      .optional()
      .describe('Those who answer after the speaker, in the same turn.'),
    ...afterReply,
    ...common,
  }),
  fields({
    member: id.describe('Mutes this member of the cast or sends them away, or takes that back.'),
    muted: flag.optional(),
    away: flag.optional(),
    ...common,
  }),
  fields({
    regenerate: text.describe('Another reply in place of the newest.'),
    hint: text.optional().describe('The player’s wish for that reply alone.'),
    ...afterReply,
    ...common,
  }),
  fields({
    ask: text.describe('A question out of character. It is no turn.'),
    reply: text.optional().describe('The narrator’s answer.'),
    ...common,
  }),
  fields({ undo: z.literal(true).describe('Back one node.'), ...common }),
  fields({ ...attempt, action: id.describe('Presses this action.'), ...common }),
  fields({ command: text.describe('A slash command.'), ...common }),
  fields({ set: values.describe('Corrects these values, as the player can.'), ...common }),
  fields({
    clock: numeric(z.number().min(1)).describe('A tick of this clock interval.'),
    ...common,
  }),
  fields({
    restart: z.literal(true).describe('Begins another story, with the values that `keep`.'),
    ...common,
  }),
  fields({ expect: expression.describe('Must be true now.') }),
]);

export const scriptSchema = fields({
  name: text.optional(),
  seed: z.union([number, text]).optional().describe('Fixes the dice. Default: 0.'),
  opening: count.optional().describe('Which opening, from 0.'),
  answers: values
    .optional()
    .describe('Answers to the start form, by question id. One left out gets its default.'),
  persona: personaSchema.optional(),
  context: numeric(z.number().int().min(1)).optional().describe('The prompt’s budget in tokens.'),
  rules: z.array(ruleSchema).optional().describe('Extra rules that commands can switch on.'),
  steps: z.array(stepSchema),
});

export type Persona = z.output<typeof personaSchema>;
export type Rule = z.output<typeof ruleSchema>;
export type ScriptStep = z.output<typeof stepSchema>;
export type Script = z.output<typeof scriptSchema>;
