// For each kind of trigger: what it names, what it waits for in words, and why it may never come.
import { nameMatches } from '$lib/engine/behaviors/triggers/named';
import { triggerKind } from '$lib/engine/behaviors/triggers/table';
import type {
  Behavior,
  KeyOptions,
  Trigger,
  TriggerKind,
  TriggerOf,
} from '$lib/engine/world/types';
import type { Collector } from './collector';

/** How things stand in a story. */
interface Present {
  turn: number;
  whyFalse(condition: string): string | undefined;
  /** Its name in quotes, and why it cannot be taken now, if it cannot. */
  aboutAction(id: string): string;
}

/** What can be told of a world without playing it. A cause is undefined where there is none. */
interface Prospects {
  hasCode: boolean;
  raised: string[];
  isFixed(target: string): boolean;
  neverHolds(conditions: (string | undefined)[], wanted?: boolean): string | undefined;
  neverTaken(action: string): string | undefined;
}

interface Knowledge<Kind extends TriggerKind> {
  mentions?(when: TriggerOf<Kind>, add: Collector): void;
  waitsFor(when: TriggerOf<Kind>, now: Present): string;
  obstacle?(when: TriggerOf<Kind>, prospects: Prospects, behavior: Behavior): string | undefined;
}

export const quotedList = (keys: string[]): string => keys.map((key) => `“${key}”`).join(', ');

function keysIn(where: string, keys: string[], { secondaryKeys }: KeyOptions): string {
  const further = secondaryKeys?.length ? ', with its secondary keys agreeing' : '';
  return keys.length ? `${quotedList(keys)} in ${where}${further}.` : `${where}.`;
}

const TRIGGERS: { [Kind in TriggerKind]: Knowledge<Kind> } = {
  start: { waitsFor: () => 'the start of the story.' },
  turn: { waitsFor: () => 'the end of a turn.' },
  every: {
    waitsFor: ({ every }, { turn }) => `the end of every ${every} turns. This is turn ${turn}.`,
  },
  atTurn: {
    waitsFor: ({ atTurn }, { turn }) => `the end of turn ${atTurn}. This is turn ${turn}.`,
  },
  clock: { waitsFor: ({ clock }) => `the clock, every ${clock} seconds.` },
  playerSays: {
    mentions: (when, add) => add.text(when),
    waitsFor: (when) => keysIn('the player’s message', when.playerSays, when),
  },
  replySays: {
    mentions: (when, add) => add.text(when),
    waitsFor: (when) => keysIn('a reply', when.replySays, when),
  },
  action: {
    mentions: ({ action }, add) => add.at('action').id('action', action, { optional: true }),
    waitsFor: ({ action }, now) => `the action ${now.aboutAction(action)}`,
    obstacle: ({ action }, { neverTaken }) => neverTaken(action),
  },
  changed: {
    mentions: ({ changed }, add) => add.at('changed').target(changed === '*' ? undefined : changed),
    waitsFor: ({ changed }) => `${changed === '*' ? 'a variable' : changed} to change.`,
    obstacle: ({ changed }, { isFixed }) =>
      isFixed(changed) ? `nothing changes "${changed}"` : undefined,
  },
  becomes: {
    mentions: ({ becomes }, add) => add.at('becomes').expression(becomes),
    waitsFor: ({ becomes }, now) =>
      `its condition to become true. ${now.whyFalse(becomes) ?? `${becomes} was true already, and has to be false first.`}`,
    obstacle: ({ becomes }, { neverHolds }, behavior) =>
      neverHolds([becomes, behavior.if]) ?? neverHolds([becomes], false),
  },
  event: {
    waitsFor: ({ event }) => `a behavior or an action to raise the event “${event}”.`,
    obstacle: ({ event }, { hasCode, raised }) =>
      hasCode || raised.some((name) => nameMatches(event, name))
        ? undefined
        : `no behavior raises the event "${event}", and no action does`,
  },
};

export const aboutTrigger = (when: Trigger): Knowledge<TriggerKind> =>
  TRIGGERS[triggerKind(when)] as Knowledge<TriggerKind>;
