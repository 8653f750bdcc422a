import { FORBIDDEN_KEYS, isContainer, own, type Json } from '$lib/base/json';
import { VARIABLE_TYPES } from '$lib/engine/world/schema/variable';
import type { Variable, VariableType } from '$lib/engine/world/types';
import { inOpenings, NEVER } from '../common/expression-text';
import {
  asFlag,
  asNumber,
  asText,
  compact,
  extraFor,
  unless,
  unlessEmpty,
  type Loose,
} from '../common/loose';
import { typeOfValue } from '../common/variable-values';
import { readConditions } from './conditions';
import { withStrictEquality } from './formulas';
import { groupOf, YUMINA, type Context } from './context';
import { withinRange } from '$lib/engine/state/fit';

/** A starting value as its variable's type, or undefined if it cannot be one. */
export function startValue(value: Json | undefined, type: VariableType): Json | undefined {
  if (type === 'number') return asNumber(value);
  if (type === 'boolean') return asFlag(value);
  if (type === 'string') return isContainer(value) ? JSON.stringify(value) : asText(value);
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value) as Json;
  } catch {
    return value.trim() ? value : undefined;
  }
}

function readTracking(item: Loose, variable: Variable): Partial<Variable> {
  const { type, options, formula } = variable;
  const trackable = !formula && (type === 'number' || type === 'boolean' || options);
  if (!trackable || !asFlag(item.peek('precise'))) return {};
  item.take('precise');
  if (type !== 'number' || !(asNumber(item.peek('deltaUp')) || asNumber(item.peek('deltaDown')))) {
    return { precise: true };
  }
  return {
    precise: true,
    maxRise: item.number('deltaUp', 0),
    maxFall: item.number('deltaDown', 0),
  };
}

function readVariable(item: Loose, id: string, tracking: boolean, context: Context): Variable {
  const given = item.take('defaultValue');
  const named = item.choice('type');
  const type = VARIABLE_TYPES.find((known) => known === named) ?? typeOfValue(given);
  const internal = asFlag(item.peek('internal'));
  const access = item.choice('aiAccess');
  const variable: Variable = {
    type,
    name: unless(item.word('name'), id),
    description: item.text('description'),
    start: startValue(given, type),
    ...(type === 'number' && { min: item.number('min'), max: item.number('max') }),
    options: type === 'string' ? unlessEmpty(item.words('options')) : undefined,
    formula: item.word('formula'),
    behaviorRules: item.text('behaviorRules', 'updateHints'),
    model: internal || access === 'none' ? 'hidden' : access === 'read' ? 'read' : undefined,
    player: internal ? 'hidden' : undefined,
    onceTrue: (type === 'boolean' && item.flag('onceTrue')) || undefined,
    enabled: unless(item.flag('enabled'), true),
    group: groupOf(item, context),
  };
  const label = variable.name ?? id;
  if (typeof variable.start === 'number') variable.start = withinRange(variable.start, variable);
  else if (given && variable.start === undefined)
    context.report.change('Starting values of the wrong type were reset', label);
  if (item.peek('persist')) context.report.drop('Values that carry over into new stories', label);
  if (item.peek('scope') === 'setup') {
    context.report.change('Setup values rewind with undo, like any other', label);
  }
  return { ...variable, ...(tracking && readTracking(item, variable)) };
}

function readActivation(activation: Loose, context: Context): string | undefined {
  const mode = activation.choice('mode');
  if (mode === 'conditions') return readConditions(activation, context);
  if (mode === 'greeting') return inOpenings(activation.words('greetingIds')) ?? NEVER;
  activation.keep('mode');
  return undefined;
}

/** Fills the context's variables. Conditions come second, as they may name any variable. */
export function readVariables(items: Loose[], tracking: boolean, context: Context): void {
  const { variables, named, report } = context;
  const read: [string, Loose, Variable][] = [];
  for (const item of items) {
    const id = item.word('id') ?? item.word('name');
    if (!id || FORBIDDEN_KEYS.has(id) || own(variables, id)) {
      report.drop('Variables whose id is missing, reserved or repeated', id);
      continue;
    }
    const variable = (variables[id] = readVariable(item, id, tracking, context));
    named.set(variable.name ?? id, id);
    read.push([id, item, variable]);
  }
  for (const [id, item, variable] of read) {
    const active = readActivation(item.part('activation'), context);
    const formula = variable.formula && withStrictEquality(variable.formula, context);
    variables[id] = compact({
      ...variable,
      formula,
      if: active,
      extra: extraFor(YUMINA, item.rest()),
    });
  }
}
