import type { Json, JsonTable } from '$lib/base/json';
import type { TriggerKind, TriggerOf, World } from '$lib/engine/world/types';
import { writeConditions } from './write-conditions';
import { writeKeys } from './writing';
import { triggerKind } from '$lib/engine/behaviors/triggers/table';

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
type TriggerWriter<Kind extends TriggerKind> = (
  when: TriggerOf<Kind>,
  world: World,
) => WrittenTrigger | undefined;

const WRITERS: { [Kind in TriggerKind]: TriggerWriter<Kind> } = {
  start: () => ({ when: on('session:start'), trigger: { type: 'session-start' } }),
  turn: () => ({ when: on('turn:complete'), trigger: { type: 'every-turn' } }),
  every: ({ every }) => ({
    when: on('turn:complete', { turnCount: every }, 'every'),
    trigger: { type: 'turn-count', everyNTurns: every },
  }),
  atTurn: ({ atTurn }) => ({
    when: on('turn:complete', { turnCount: atTurn }),
    trigger: { type: 'turn-count', atTurn },
  }),
  playerSays: (when) => says('message:user', 'keyword', when.playerSays, when),
  replySays: (when) => says('message:ai', 'ai-keyword', when.replySays, when),
  action: ({ action }) => ({
    when: on('action:fired', { actionId: action }),
    trigger: named('action', 'actionId', action),
  }),
  changed: ({ changed }) => ({
    when: on('state:changed', { variableId: changed }),
    trigger: named('state-change', 'variableId', changed),
  }),
  becomes: ({ becomes }, world) => crossing(becomes, world),
  clock: ({ clock }) => ({ when: on('clock:every', { seconds: clock }) }),
  event: ({ event }) => ({ when: on(event) }),
};

export const writeTrigger: TriggerWriter<TriggerKind> = (when, world) =>
  (WRITERS[triggerKind(when)] as TriggerWriter<TriggerKind>)(when, world);
