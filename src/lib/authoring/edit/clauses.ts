// A condition as a row of menus sees it: plain comparisons, all joined the same way.
import { parseExpression } from '$lib/engine/expression/parse';
import type { BinaryOperator, Syntax } from '$lib/engine/expression/syntax';
import type { Json } from '$lib/base/json';
import { findTarget } from '$lib/engine/state/targets';
import type { VariableType, World } from '$lib/engine/world/types';
import { inExpression } from './spelling';
import { startingValue } from '$lib/engine/state/fit';

export interface Clause {
  id: string;
  operator: BinaryOperator;
  value: Json;
}
export interface Clauses {
  joint: 'and' | 'or';
  clauses: Clause[];
}

const EQUALITY = { '==': 'is', '!=': 'is not' };
const CONTAINING = { contains: 'contains', 'not contains': 'does not contain' };
export const COMPARISONS: Record<VariableType, Partial<Record<BinaryOperator, string>>> = {
  number: {
    '<=': 'is at most',
    '<': 'is below',
    '>=': 'is at least',
    '>': 'is above',
    ...EQUALITY,
  },
  string: { ...EQUALITY, ...CONTAINING },
  boolean: EQUALITY,
  json: CONTAINING,
};

function literal(node: Syntax): Json | undefined {
  if (node.kind === 'literal') return node.value;
  const inner = node.kind === 'unary' && node.operator === '-' ? literal(node.operand) : undefined;
  return typeof inner === 'number' ? -inner : undefined;
}

function clauseOf(world: World, node: Syntax): Clause | undefined {
  const isNot = node.kind === 'unary' && node.operator === 'not';
  const [left, operator, value] =
    node.kind === 'binary'
      ? [node.left, node.operator, literal(node.right)]
      : [isNot ? node.operand : node, '==' as const, !isNot];
  const target = left.kind === 'name' ? findTarget(world, left.name) : undefined;
  if (!target || target.path.length || value === undefined) return undefined;
  const { type } = target.variable;
  const fits = operator in COMPARISONS[type] && (type === 'json' || typeof value === type);
  return fits ? { id: target.id, operator, value } : undefined;
}

/** Undefined if menus cannot show it. */
export function readClauses(world: World, source = ''): Clauses | undefined {
  if (!source.trim()) return { joint: 'and', clauses: [] };
  try {
    const root = parseExpression(source);
    const joint = root.kind === 'binary' && root.operator === 'or' ? 'or' : 'and';
    const split = (node: Syntax): Syntax[] =>
      node.kind === 'binary' && node.operator === joint
        ? [node.left, node.right].flatMap(split)
        : [node];
    const clauses = split(root).map((node) => clauseOf(world, node));
    return clauses.every((clause) => clause !== undefined) ? { joint, clauses } : undefined;
  } catch {
    return undefined;
  }
}

export function writeClauses({ joint, clauses }: Clauses): string {
  return clauses
    .map(({ id, operator, value }) => `${inExpression(id)} ${operator} ${JSON.stringify(value)}`)
    .join(` ${joint} `);
}

/** A first guess at what someone would ask of a variable. */
export function newClause(world: World, id: string): Clause {
  const variable = world.variables[id] ?? { type: 'number' };
  if (variable.type === 'number') return { id, operator: '<=', value: variable.min ?? 0 };
  if (variable.type === 'json') return { id, operator: 'contains', value: '' };
  return { id, operator: '==', value: variable.type === 'boolean' || startingValue(variable) };
}
