import { z } from 'zod';
import { keyOptions } from './entry';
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
  json,
  listOf,
  number,
  numeric,
  percent,
  text,
  texts,
  values,
  oneOf,
} from './parts';

export const OPERATIONS = [
  'set',
  'add',
  'subtract',
  'multiply',
  'toggle',
  'append',
  'merge',
  'push',
  'delete',
] as const;
export const NOTICE_STYLES = ['info', 'achievement', 'warning', 'danger'] as const;

const turns = numeric(z.number().int().min(1));

/** Each kind of trigger, by the key that tells it from the others. */
const TRIGGER_FORMS = {
  every: fields({ every: turns.describe('At the end of every Nth turn.') }),
  atTurn: fields({ atTurn: turns.describe('At the end of this turn.') }),
  playerSays: fields({
    playerSays: texts.describe('A key is in the player’s message. `[]` is any message.'),
    ...keyOptions,
  }),
  replySays: fields({
    replySays: texts.describe('A key is in the reply. `[]` is any reply.'),
    ...keyOptions,
  }),
  action: fields({
    action: id.describe('The player took this action, and it was not refused. `*` is any.'),
  }),
  changed: fields({ changed: id.describe('This variable or path changed. `*` is any variable.') }),
  becomes: fields({ becomes: expression.describe('This was false and is now true.') }),
  clock: fields({
    clock: numeric(z.number().min(1)).describe('Every N seconds while the story is open.'),
  }),
  event: fields({
    event: id.describe('Another behavior raised this event. A final `*` is any ending.'),
  }),
};

export const triggerSchema = z.union([
  z.enum(['start', 'turn']).describe('When the story begins, or at the end of every turn.'),
  ...Object.values(TRIGGER_FORMS),
]);

const changeSchema = fields({
  variable: text.describe('A variable’s id, or a path inside it.'),
  op: oneOf(OPERATIONS).optional().describe('Default: `set`.'),
  value: json.optional().describe('The value, as written. Macros work in text.'),
  formula: expression.optional().describe('Or an expression for it, which may roll dice.'),
  pick: z.array(json).optional().describe('Or one of these, at random.'),
  pickFrom: expression.optional().describe('Or one item of this list, at random.'),
  weights: z.array(amount).optional().describe('Each choice’s share of the draw.'),
  avoid: fields({
    history: id.describe('A list variable that remembers the picks.'),
    last: count.describe('How many of the latest picks cannot come up again.'),
    orSkip: flag.optional().describe('With none left, do nothing instead of drawing from all.'),
  }).optional(),
});

const switchTargetSchema = z.union([
  fields({ entry: id }),
  fields({ variable: id }),
  fields({ group: id }),
  fields({ behavior: id }),
  fields({ slot: id }),
]);

const audioCueSchema = fields({
  audio: id.describe('A track’s id. `*` with `stop` stops everything.'),
  do: oneOf(['play', 'stop', 'crossfade', 'volume']).optional().describe('Default: `play`.'),
  seconds: amount.optional().describe('How long the fade takes.'),
  volume: fraction.optional(),
  chain: id.optional().describe('A track to start when this one ends.'),
});

/** Each kind of effect, by the key that tells it from the others. */
const EFFECT_FORMS = {
  change: fields({
    change: z
      .union([z.string(), changeSchema])
      .describe('A directive without its brackets, such as `"health: -2d6"`, or its parts.'),
  }),
  notify: fields({
    notify: text.describe('A notice for the player.'),
    style: oneOf(NOTICE_STYLES).optional(),
  }),
  instruct: fields({
    instruct: text.describe('A standing instruction for the model.'),
    id: id.optional().describe('Replaces the instruction with this id. Default: the behavior’s.'),
    turns: turns.optional().describe('How many replies it lasts. Default: until removed.'),
  }),
  removeInstruction: fields({
    removeInstruction: id.describe('The id of a standing instruction.'),
  }),
  context: fields({ context: text.describe('Told to the model once, with the next message.') }),
  switchOn: fields({ switchOn: switchTargetSchema }),
  switchOff: fields({ switchOff: switchTargetSchema }),
  audio: audioCueSchema,
  background: fields({ background: id.describe('Shows this background.') }),
  picture: fields({ picture: id.describe('Shows this scene picture with the turn.') }),
  raise: fields({
    raise: id.describe('Raises an event for other behaviors.'),
    params: values.optional(),
  }),
  end: fields({
    end: text.describe('Ends the story with an ending of this name.'),
    text: text.optional().describe('Its closing words.'),
  }),
  let: fields({
    let: z
      .record(id, expression)
      .describe(
        'Gives each name the value of its expression, which may roll dice, for the effects that follow.',
      ),
  }),
};

/** The one effect that holds others. */
interface Branch {
  if: string;
  then?: Effect[];
  else?: Effect[];
}

export const effectSchema: z.ZodType<Effect> = z.union([
  ...Object.values(EFFECT_FORMS),
  fields({
    if: expression.describe(
      'Chooses between two lists of effects. It sees the effects before it, and may roll dice.',
    ),
    then: listOf(z.lazy(() => effectSchema))
      .optional()
      .describe('Applied if it is true.'),
    else: listOf(z.lazy(() => effectSchema))
      .optional()
      .describe('Applied if it is not.'),
  }),
]);

export const behaviorSchema = fields({
  ...identity,
  description: text.optional().describe('A note for the creator.'),
  when: triggerSchema,
  each: expression
    .optional()
    .describe(
      'A list or table. It fires once for each row, which is `it`. `becomes`, `chance`, `cooldown` and `maxFires` then count each row alone.',
    ),
  if: expression.optional().describe('It fires only if this is true.'),
  then: listOf(effectSchema).default([]),
  otherwise: text.optional().describe('A notice for when the trigger comes but `if` is false.'),
  priority: number.optional().describe('Higher applies first. Default: 0.'),
  cooldown: count.optional().describe('Fired on turn T, it is free again on turn T plus this.'),
  maxFires: count.optional().describe('The most times that it fires in a story.'),
  chance: percent.optional().describe('The percent chance that it fires.'),
  enabled: flag.optional().describe('If false, it waits for a behavior to switch it on.'),
  group: id.optional().describe('It fires only while this group is on.'),
  code: text.optional().describe('JavaScript, run in the sandbox after it fires.'),
  extra,
});

export type OperationName = (typeof OPERATIONS)[number];
export type NoticeStyle = (typeof NOTICE_STYLES)[number];
export type Trigger = z.output<typeof triggerSchema>;
export type TriggerKind = Extract<Trigger, string> | keyof typeof TRIGGER_FORMS;
export type TriggerOf<Kind extends TriggerKind> = Kind extends unknown
  ? Extract<Trigger, Kind | Record<Kind, unknown>>
  : never;
export type Change = z.output<typeof changeSchema>;
export type SwitchTarget = z.output<typeof switchTargetSchema>;
export type AudioCue = z.output<typeof audioCueSchema>;
export type Effect = z.output<(typeof EFFECT_FORMS)[keyof typeof EFFECT_FORMS]> | Branch;
export type EffectKind = keyof typeof EFFECT_FORMS | 'if';
export type EffectOf<Kind extends EffectKind> = Kind extends unknown
  ? Extract<Effect, Record<Kind, unknown>>
  : never;
export type Behavior = z.output<typeof behaviorSchema> & { id: string };
