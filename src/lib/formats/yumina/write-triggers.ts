import type { Json, JsonTable } from '$lib/base/json';
import type { Trigger, World } from '$lib/engine/world/types';
import { writeConditions } from './write-conditions';
import { writeKeys } from './writing';

/** A trigger as a reaction's `when`, and as a rule's `trigger` if a rule can say it. */
export interface WrittenTrigger {
  when: JsonTable;
  trigger?: JsonTable;
}

function on(eventType: string, fields: Record<string, Json> = {}, operator = 'eq'): JsonTable {
  const tests = Object.entries(fields).filter(([, value]) => value !== '*');
  const match = Object.fromEntries(tests.map(([field, value]) => [field, { operator, value }]));
  return tests.length ? { eventType, match } : { eventType };
}

function says(eventType: string, type: string, keys: string[], options: object): WrittenTrigger {
  if (!keys.length) return { when: { eventType } };
  const trigger = { type, ...writeKeys(keys, options) };
  return { when: { eventType, _legacyTrigger: trigger }, trigger };
}

/** Yumina's crossings are strict, so `>= 5` becomes a threshold just under 5. */
function crossing(expression: string, world: World): WrittenTrigger | undefined {
  const [test, ...others] = writeConditions(expression, world)?.conditions ?? [];
  const { variableId = '', operator, value } = test ?? {};
  if (others.length || typeof value !== 'number' || !/^[gl]te?$/.test(String(operator))) {
    return undefined;
  }
  const rises = operator === 'gt' || operator === 'gte';
  const nudge = String(operator).endsWith('e') ? 0.001 : 0;
  const threshold = rises ? value - nudge : value + nudge;
  const fields = { variableId, direction: rises ? 'rises-above' : 'drops-below', threshold };
  return { when: on('state:crossed', fields), trigger: { type: 'variable-crossed', ...fields } };
}

const named = (type: string, field: string, id: string): JsonTable =>
  id === '*' ? { type } : { type, [field]: id };

/** Undefined if Yumina has nothing like it. */
export function writeTrigger(when: Trigger, world: World): WrittenTrigger | undefined {
  if (when === 'start') return { when: on('session:start'), trigger: { type: 'session-start' } };
  if (when === 'turn') return { when: on('turn:complete'), trigger: { type: 'every-turn' } };
  if ('every' in when) {
    const trigger = { type: 'turn-count', everyNTurns: when.every };
    return { when: on('turn:complete', { turnCount: when.every }, 'every'), trigger };
  }
  if ('atTurn' in when) {
    const trigger = { type: 'turn-count', atTurn: when.atTurn };
    return { when: on('turn:complete', { turnCount: when.atTurn }), trigger };
  }
  if ('playerSays' in when) return says('message:user', 'keyword', when.playerSays, when);
  if ('replySays' in when) return says('message:ai', 'ai-keyword', when.replySays, when);
  if ('action' in when) {
    const trigger = named('action', 'actionId', when.action);
    return { when: on('action:fired', { actionId: when.action }), trigger };
  }
  if ('changed' in when) {
    const trigger = named('state-change', 'variableId', when.changed);
    return { when: on('state:changed', { variableId: when.changed }), trigger };
  }
  if ('becomes' in when) return crossing(when.becomes, world);
  return { when: 'clock' in when ? on('clock:every', { seconds: when.clock }) : on(when.event) };
}
