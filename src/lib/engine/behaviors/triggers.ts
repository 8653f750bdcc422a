import { holds, type Scope } from '../expression/evaluate';
import { valueAtPath } from '../expression/values';
import { equal, type JsonTable } from '$lib/base/json';
import { Haystack, matchingKey } from '../lore/keys';
import { expandMacros } from '../macros/expand';
import { memo } from '$lib/base/memo';
import type { GameEvent, Values } from '../step/events';
import { scopeOf } from '../state/scope';
import type { Step } from '../step/step';
import { findTarget } from '../state/targets';
import type { KeyOptions, Trigger } from '../world/types';

/** What a behavior's expressions and macros can read of the event that fired it. */
export type Locals = { event: JsonTable; param: JsonTable };

const KINDS_BY_NAME = ['playerSays', 'replySays', 'action', 'event', 'clock'] as const;

const haystackOf = memo((event: { text: string }) => new Haystack(event.text));

export function nameMatches(pattern: string, name: string): boolean {
  return pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : pattern === name;
}

function heard(
  step: Step,
  keys: string[],
  options: KeyOptions,
  event: { text: string },
): JsonTable | undefined {
  const expanded = keys.map((key) => expandMacros(key, step, 'trigger'));
  const key = keys.length ? matchingKey(haystackOf(event), expanded, options) : '';
  return key === undefined ? undefined : { text: event.text, key };
}

function changesIn({ world, state }: Step, written: string, before: Values): JsonTable[] {
  const targets =
    written === '*'
      ? Object.keys(world.variables).map((id) => ({ id, path: [] }))
      : [findTarget(world, written) ?? []].flat();
  return targets.flatMap(({ id, path }) => {
    const [old = null, now = null] = [before, state].map(({ variables }) =>
      valueAtPath(variables[id], path),
    );
    return equal(old, now) ? [] : { variable: id, old, new: now };
  });
}

/** The one kind of event that can match a trigger. */
export function kindAwaited(when: Trigger): GameEvent['kind'] {
  if (typeof when === 'string') return when;
  if ('changed' in when || 'becomes' in when) return 'batch';
  return KINDS_BY_NAME.find((kind) => kind in when) ?? 'turn';
}

function describeMatch(
  step: Step,
  when: Trigger,
  event: GameEvent,
): JsonTable | JsonTable[] | undefined {
  const found = (isMatch: boolean): JsonTable | undefined => (isMatch ? {} : undefined);
  if (typeof when === 'string') return found(when === event.kind);
  const { turn } = step.state;
  switch (event.kind) {
    case 'start':
      return undefined;
    case 'turn':
      return found(
        'every' in when ? turn % when.every === 0 : 'atTurn' in when && turn === when.atTurn,
      );
    case 'playerSays':
      return 'playerSays' in when ? heard(step, when.playerSays, when, event) : undefined;
    case 'replySays':
      return 'replySays' in when ? heard(step, when.replySays, when, event) : undefined;
    case 'action':
      return 'action' in when && nameMatches(when.action, event.name)
        ? { name: event.name }
        : undefined;
    case 'event':
      return 'event' in when && nameMatches(when.event, event.name)
        ? { ...event.params, name: event.name }
        : undefined;
    case 'clock':
      return found('clock' in when && when.clock === event.seconds);
    case 'batch': {
      if ('changed' in when) return changesIn(step, when.changed, event.before);
      const before: Scope = scopeOf(step.world, event.before);
      return found('becomes' in when && step.holds(when.becomes) && !holds(when.becomes, before));
    }
  }
}

/** Each way in which the event is what the trigger waits for: a batch can change several variables. */
export function matchTrigger(step: Step, when: Trigger, event: GameEvent): Locals[] {
  const param = ('params' in event && event.params) || {};
  return [describeMatch(step, when, event) ?? []]
    .flat()
    .map((described) => ({ event: described, param }));
}
