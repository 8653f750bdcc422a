// Our expressions as Yumina's condition lists, where they are that simple.
import { evaluateSyntax } from '$lib/engine/expression/evaluate';
import { parseExpression } from '$lib/engine/expression/parse';
import type { Syntax } from '$lib/engine/expression/syntax';
import { own, type Json, type JsonTable } from '$lib/base/json';
import { findTarget } from '$lib/engine/state/targets';
import type { World } from '$lib/engine/world/types';
import { SIGNS } from './conditions';

export interface Conditions {
  conditions: JsonTable[];
  conditionLogic: 'all' | 'any';
  stopConditions?: JsonTable[];
}

/** In Yumina a condition on a variable that does not exist is false. */
const IMPOSSIBLE = { variableId: '__never', operator: 'eq', value: true };
export const NEVER_MET: Conditions = { conditions: [IMPOSSIBLE], conditionLogic: 'all' };

const OPERATORS: Record<string, string> = {
  ...Object.fromEntries(Object.entries(SIGNS).map(([name, sign]) => [sign, name])),
  'not contains': 'not_contains',
};
const MIRRORED: Record<string, string> = {
  eq: 'eq',
  neq: 'neq',
  gt: 'lt',
  gte: 'lte',
  lt: 'gt',
  lte: 'gte',
};

export function syntaxOf(expression: string): Syntax | undefined {
  try {
    return parseExpression(expression);
  } catch {
    return undefined;
  }
}

export const constantOf = (node: Syntax): Json | undefined =>
  evaluateSyntax(node, { read: () => undefined }).value;

function writtenPath(node: Syntax): string | undefined {
  if (node.kind === 'name') return node.name;
  if (node.kind !== 'member' || node.key.kind !== 'literal') return undefined;
  const parent = writtenPath(node.object);
  return parent && `${parent}.${String(node.key.value)}`;
}

/** A variable's id with its path, or `param.x`, if that is all that the node is. */
export function pathOf(node: Syntax, world: World): string | undefined {
  const written = writtenPath(node);
  const target = written === undefined ? undefined : findTarget(world, written);
  if (target) return [target.id, ...target.path].join('.');
  return /^(turn|opening|event)\b/.test(written ?? '') ? undefined : written;
}

function testOf(node: Syntax, world: World): JsonTable | undefined {
  if (constantOf(node) === false && node.kind === 'literal') return IMPOSSIBLE;
  const alone = pathOf(node, world);
  if (alone) {
    const isSwitch = own(world.variables, alone)?.type === 'boolean';
    return isSwitch ? { variableId: alone, operator: 'eq', value: true } : undefined;
  }
  if (node.kind === 'unary' && node.operator === 'not') {
    const test = testOf(node.operand, world);
    const opposite = { eq: 'neq', neq: 'eq', contains: 'not_contains' }[String(test?.operator)];
    return opposite && test !== IMPOSSIBLE ? { ...test, operator: opposite } : undefined;
  }
  const operator = node.kind === 'binary' && own(OPERATORS, node.operator);
  if (!operator) return undefined;
  const [left, right] = [pathOf(node.left, world), pathOf(node.right, world)];
  if (left && right) return { variableId: left, operator, value: '', valueRef: right };
  const value = constantOf(left ? node.right : node.left);
  if (value === undefined) return undefined;
  if (left) return { variableId: left, operator, value };
  const mirrored = own(MIRRORED, operator);
  return right && mirrored ? { variableId: right, operator: mirrored, value } : undefined;
}

function clausesOf(node: Syntax, word: 'and' | 'or'): Syntax[] {
  if (node.kind !== 'binary' || node.operator !== word) return [node];
  return [...clausesOf(node.left, word), ...clausesOf(node.right, word)];
}

function testsOf(nodes: Syntax[], world: World): JsonTable[] | undefined {
  const tests = nodes.map((node) => testOf(node, world)).filter((test) => test !== undefined);
  return tests.length === nodes.length ? tests : undefined;
}

/** What `not try(…, false)` holds. */
function stopOf(node: Syntax): Syntax | undefined {
  const call = node.kind === 'unary' && node.operator === 'not' ? node.operand : undefined;
  return call?.kind === 'call' && call.name === 'try' ? call.items[0] : undefined;
}

/** Undefined if Yumina cannot say it. Only a reaction can have stop conditions. */
export function writeConditions(
  expression: string | undefined,
  world: World,
  withStops = false,
): Conditions | undefined {
  if (expression === undefined) return { conditions: [], conditionLogic: 'all' };
  const syntax = syntaxOf(expression);
  if (!syntax) return undefined;
  const all = clausesOf(syntax, 'and');
  const stops = withStops ? all.flatMap((node) => stopOf(node) ?? []) : [];
  const needed = withStops ? all.filter((node) => !stopOf(node)) : all;
  const either = needed.length === 1 && needed[0] ? clausesOf(needed[0], 'or') : [];
  const conditions = testsOf(either.length > 1 ? either : needed, world);
  const stopConditions = testsOf(stops, world);
  if (!conditions || !stopConditions) return undefined;
  const conditionLogic = either.length > 1 ? 'any' : 'all';
  return { conditions, conditionLogic, ...(stops.length > 0 && { stopConditions }) };
}

/** The ids in `opening == "a" or opening == "b"`, if that is all that it says. */
export function openingsIn(expression: string | undefined): string[] | undefined {
  const syntax = expression === undefined ? undefined : syntaxOf(expression);
  const ids = (syntax ? clausesOf(syntax, 'or') : []).map((node) =>
    node.kind === 'binary' && node.operator === '==' && writtenPath(node.left) === 'opening'
      ? constantOf(node.right)
      : undefined,
  );
  return ids.length && ids.every((id) => typeof id === 'string') ? ids : undefined;
}
