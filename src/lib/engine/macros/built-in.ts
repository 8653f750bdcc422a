import { Dice } from '../expression/dice';
import type { Scene, Step } from '../step/step';
import { latestMessages } from '../story/messages';
import { isReply } from '../story/node';
import type { Persona } from '../world/types';
import { characterName, playerName } from '../state/player';
import type { Reach } from './chat-variables';

export interface MacroCall {
  step: Step;
  /** What follows the name and its colons. */
  argument: string;
  /** The same, cut at each `::`. */
  args: string[];
  /** Tells this macro from every other in the world: its text's owner, and its ordinal there. */
  place: string;
  /** Absent where a macro may write nothing. */
  reach?: Reach;
  expand(text: string, owner: string): string;
}

/** Undefined leaves the macro as written. */
export type Macro = (call: MacroCall) => string | undefined;

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const MINUTE = 60_000;

export function describePersona(persona: Persona = {}): string {
  const { name, appearance, personality, backstory } = persona;
  return Object.entries({
    Name: name,
    Appearance: appearance,
    Personality: personality,
    Backstory: backstory,
  })
    .filter(([, text]) => text?.trim())
    .map(([label, text]) => `${label}: ${text}`)
    .join('\n');
}

/** A date whose UTC fields read as the player's clock. */
const localTime = ({ now, utcOffset = 0 }: Scene): Date => new Date(now + utcOffset * MINUTE);

function choices({ argument, args }: MacroCall): string[] {
  if (args.length > 1) return args;
  return argument.split(/(?<!\\),/).map((choice) => choice.trim().replaceAll('\\,', ','));
}

function roll({ step, argument, place }: MacroCall): string | undefined {
  const [, count, sides, modifier] =
    /^(?:(\d*)d)?(\d+)([-+]\d+)?$/i.exec(argument.replace(/\s/g, '')) ?? [];
  return sides && String(step.dice(place).roll(Number(count || 1), +sides) + Number(modifier ?? 0));
}

function idle({ step: { scene } }: MacroCall): string {
  const last = scene.path.findLast(isReply);
  if (!last) return 'unknown';
  const minutes = Math.floor((scene.now - last.at) / MINUTE);
  if (minutes < 1) return 'just now';
  const [size, unit] = minutes < 60 ? [1, 'minute'] : minutes < 1440 ? [60, 'hour'] : [1440, 'day'];
  const amount = Math.floor(minutes / size);
  return `${amount} ${unit}${amount === 1 ? '' : 's'}`;
}

const personaField =
  (field: keyof Persona): Macro =>
  ({ step }) =>
    step.scene.persona?.[field] ?? '';

/** By name in lower case. */
export const BUILT_IN_MACROS: Record<string, Macro> = {
  user: ({ step }) => playerName(step.scene),
  char: ({ step }) => characterName(step.world),
  persona: ({ step }) => describePersona(step.scene.persona),
  persona_name: personaField('name'),
  persona_appearance: personaField('appearance'),
  persona_personality: personaField('personality'),
  persona_backstory: personaField('backstory'),
  turncount: ({ step }) => String(step.state.turn),
  model: ({ step }) => step.scene.model ?? '',
  lastmessage: ({ step }) => latestMessages(step.scene, 1).join(''),
  lastusermessage: ({ step }) => latestMessages(step.scene, 1, 'user').join(''),
  lastcharmessage: ({ step }) => latestMessages(step.scene, 1, 'assistant').join(''),
  random: (call) => (call.argument ? call.step.dice(call.place).pick(choices(call)) : undefined),
  // Fixed for the whole story, so that it does not spoil a provider's cache.
  pick: (call) =>
    call.argument
      ? new Dice(`${call.step.scene.seed}:${call.place}`).pick(choices(call))
      : undefined,
  roll,
  time: ({ step }) => localTime(step.scene).toISOString().slice(11, 16),
  date: ({ step }) =>
    localTime(step.scene).toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' }),
  weekday: ({ step }) => WEEKDAYS[localTime(step.scene).getUTCDay()],
  isodate: ({ step }) => new Date(step.scene.now).toISOString().slice(0, 10),
  isotime: ({ step }) => new Date(step.scene.now).toISOString().slice(11, 19),
  idle,
  original: () => '',
};
