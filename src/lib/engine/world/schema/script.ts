import { z } from 'zod';
import { count, expression, fields, id, number, numeric, text, values } from './parts';

export const personaSchema = fields({
  name: text.optional(),
  appearance: text.optional(),
  personality: text.optional(),
  backstory: text.optional(),
});

export const ruleSchema = fields({
  id,
  name: text.optional(),
  prompt: text.describe('What the model is told while the rule is on.'),
  conflicts: z.array(id).optional().describe('Rules that pull the other way.'),
});

const expect = expression.optional().describe('Must be true after the step.');
const tracked = values.optional().describe('Precise tracking’s answer: new values by id.');

export const stepSchema = z.union([
  fields({
    say: text.describe('What the player says.'),
    reply: text.optional().describe('The narrator’s reply, directives included.'),
    tracked,
    expect,
  }),
  fields({ regenerate: text.describe('Another reply in place of the newest.'), tracked, expect }),
  fields({ undo: z.literal(true).describe('Back one node.'), expect }),
  fields({ action: id.describe('Presses this action.'), params: values.optional(), expect }),
  fields({ command: text.describe('A slash command.'), expect }),
  fields({ set: values.describe('Corrects these values, as the player can.'), expect }),
  fields({ clock: numeric(z.number().min(1)).describe('A tick of this clock interval.'), expect }),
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
