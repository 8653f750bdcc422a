import { isTable, own } from '$lib/base/json';
import type { Trigger } from '$lib/engine/world/types';
import { allOf, anyOf, NEVER } from '../common/expression-text';
import { asChoice, asText, Loose } from '../common/loose';
import { comparison, operand, parameter } from './conditions';
import type { Context } from './context';
import { readKeyOptions } from './entries';

/** A trigger, and the part of Yumina's that ours can only say as a condition. */
export interface Listening {
  when: Trigger;
  guard?: string;
}

function crossing(id: string, direction: unknown, threshold: number, context: Context): Listening {
  const value = operand(id, context);
  if (direction === 'rises-above') return { when: { becomes: `${value} > ${threshold}` } };
  if (direction === 'drops-below') return { when: { becomes: `${value} < ${threshold}` } };
  const up = `event.old <= ${threshold} and event.new > ${threshold}`;
  const down = `event.old >= ${threshold} and event.new < ${threshold}`;
  return { when: { changed: id }, guard: anyOf([up, down]) };
}

function turnCount(atTurn: number | undefined, every: number | undefined): Listening {
  if (atTurn && every) return { when: 'turn', guard: `turn == ${atTurn} or turn % ${every} == 0` };
  if (atTurn) return { when: { atTurn } };
  return every ? { when: { every } } : { when: 'turn', guard: NEVER };
}

/** A rule's `trigger`. */
export function readTrigger(trigger: Loose, context: Context): Listening {
  const type = trigger.choice('type');
  switch (type) {
    case 'keyword':
    case 'ai-keyword': {
      const keys = trigger.words('keywords');
      const says = type === 'keyword' ? { playerSays: keys } : { replySays: keys };
      return { when: { ...says, ...readKeyOptions(trigger) }, guard: keys[0] ? undefined : NEVER };
    }
    case 'every-turn':
      return { when: 'turn' };
    case 'turn-count':
      return turnCount(trigger.count('atTurn'), trigger.count('everyNTurns'));
    case 'session-start':
      return { when: 'start' };
    case 'action':
      return { when: { action: trigger.word('actionId') ?? '*' } };
    case 'variable-crossed': {
      const [id, threshold] = [trigger.word('variableId'), trigger.number('threshold')];
      if (!id || threshold === undefined) return { when: 'turn', guard: NEVER };
      return crossing(id, trigger.choice('direction'), threshold, context);
    }
    default:
      if (type !== 'state-change') {
        context.report.change('Triggers of another type fire when a variable changes', type);
        trigger.keep('type');
      }
      return { when: { changed: trigger.word('variableId') ?? '*' } };
  }
}

const EVENT_FIELDS: Record<string, [expression: string, type?: string]> = {
  content: ['event.text'],
  turnCount: ['turn', 'number'],
  variableId: ['event.variable'],
  oldValue: ['event.old'],
  newValue: ['event.new'],
  actionId: ['event.name'],
};

const alternatives = (test: Loose): string[] =>
  (asText(test.peek('value')) ?? '').split(/[,，、]/).flatMap((word) => word.trim() || []);

/** A reaction's `match`. Tests that a trigger can hold are taken out, and the rest make a guard. */
class Match {
  readonly #tests: Map<string, Loose>;

  constructor(match: Loose) {
    this.#tests = new Map(
      Object.entries(match.data)
        .filter(([, test]) => test !== null)
        .map(([field, test]) => [field, new Loose(isTable(test) ? test : { value: test })]),
    );
  }

  take(field: string, operator = 'eq'): Loose | undefined {
    const test = this.#tests.get(field);
    if ((asChoice(test?.peek('operator')) ?? 'eq') !== operator) return undefined;
    this.#tests.delete(field);
    return test;
  }

  guard(context: Context, builtIn: boolean, valueType?: string): string | undefined {
    return allOf(
      [...this.#tests].map(([field, test]) => {
        const [left, type = valueType] = (builtIn && own(EVENT_FIELDS, field)) || [
          parameter(field.replace(/^params\./, '')),
        ];
        if (asChoice(test.peek('operator')) === 'every')
          return `${left} % ${test.number('value') ?? 1} == 0`;
        if (asChoice(test.peek('operator')) !== 'contains')
          return comparison(left, test, context, type);
        const words = alternatives(test);
        return anyOf(words.map((word) => `mentions(${left}, ${JSON.stringify(word)})`)) ?? NEVER;
      }),
    );
  }
}

function says(match: Match): string[] {
  const test = match.take('content', 'contains');
  return test ? alternatives(test) : [];
}

const EVENTS: Record<string, (match: Match, context: Context) => Listening> = {
  'message:user': (match) => ({ when: { playerSays: says(match) } }),
  'message:ai': (match) => ({ when: { replySays: says(match) } }),
  'session:start': () => ({ when: 'start' }),
  'turn:complete'(match) {
    const [every, at] = [match.take('turnCount', 'every'), match.take('turnCount')];
    return (every ?? at) ? turnCount(at?.count('value'), every?.count('value')) : { when: 'turn' };
  },
  'state:changed': (match) => ({
    when: { changed: match.take('variableId')?.word('value') ?? '*' },
  }),
  'state:crossed'(match, context) {
    const id = match.take('variableId')?.word('value');
    const direction = match.take('direction')?.choice('value');
    const threshold = match.take('threshold')?.number('value');
    if (!id || threshold === undefined) return { when: 'turn', guard: NEVER };
    return crossing(id, direction, threshold, context);
  },
  'action:fired': (match) => ({ when: { action: match.take('actionId')?.word('value') ?? '*' } }),
  'clock:every': (match) => ({ when: { clock: match.take('seconds')?.number('value', 1) ?? 60 } }),
};

/** A reaction's `when`. A wildcard such as `message:*` stands for several triggers. */
export function readWhen(when: Loose, context: Context): Listening[] {
  const type = when.word('eventType') ?? 'state:changed';
  const tests = when.part('match');
  when.take('match');
  if (isTable(when.peek('_legacyTrigger'))) {
    return [readTrigger(when.part('_legacyTrigger'), context)];
  }
  const heard = Object.entries(EVENTS).filter(([name]) =>
    type.endsWith(':*')
      ? name.startsWith(type.slice(0, -1)) && name !== 'state:crossed'
      : name === type,
  );
  if (!heard.length)
    return [{ when: { event: type }, guard: new Match(tests).guard(context, false) }];
  return heard.map(([, read]) => {
    const match = new Match(tests);
    const { when: trigger, guard } = read(match, context);
    const watched = typeof trigger === 'object' && 'changed' in trigger ? trigger.changed : '';
    const rest = match.guard(context, true, own(context.variables, watched)?.type);
    return { when: trigger, guard: allOf([guard, rest]) };
  });
}
