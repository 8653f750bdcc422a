import { memo } from '$lib/base/memo';
import type { EachRow } from '../../step/each';
import type { GameEvent } from '../../step/events';
import type { Step } from '../../step/step';
import type { Trigger, TriggerKind } from '../../world/types';
import { becomes } from './becomes';
import { changed } from './changed';
import { action, event } from './named';
import type { Locals, TriggerRule } from './rule';
import { atTurn, clock, every, start, turn } from './time';
import { playerSays, replySays } from './words';

const TRIGGERS: { [Kind in TriggerKind]: TriggerRule<Kind, GameEvent['kind']> } = {
  start,
  turn,
  every,
  atTurn,
  playerSays,
  replySays,
  action,
  changed,
  becomes,
  clock,
  event,
};

const kindNamedIn = memo(
  (when: object) => Object.keys(when).find((key) => Object.hasOwn(TRIGGERS, key)) as TriggerKind,
);

export const triggerKind = (when: Trigger): TriggerKind =>
  typeof when === 'string' ? when : kindNamedIn(when);

const ruleFor = (when: Trigger): TriggerRule<TriggerKind, GameEvent['kind']> =>
  TRIGGERS[triggerKind(when)] as TriggerRule<TriggerKind, GameEvent['kind']>;

export const kindAwaited = (when: Trigger): GameEvent['kind'] => ruleFor(when).awaits;

/** Each way in which the event is what the trigger waits for: a batch can change several variables. */
export function matchTrigger(step: Step, when: Trigger, event: GameEvent, row?: EachRow): Locals[] {
  const rule = ruleFor(when);
  const found = rule.awaits === event.kind && rule.match(when, event, step, row);
  if (!found) return [];
  const param = ('params' in event && event.params) || {};
  return (found === true ? [{}] : found).map((details) => ({ event: details, param }));
}
