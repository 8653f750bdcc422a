// A condition as a row of menus sees it: plain comparisons, all joined the same way.
import type { Json } from '$lib/base/json';
import { parseExpression } from '$lib/engine/expression/parse';
import type { BinaryOperator, Syntax } from '$lib/engine/expression/syntax';
import { fixedRange, startingValue } from '$lib/engine/state/fit';
import { findTarget } from '$lib/engine/state/targets';
import type { VariableType, World } from '$lib/engine/world/types';
import type { Term } from './terms';

export interface Clause {
  left: Term;
  operator: BinaryOperator;
  value: Json;
  /** It is compared with this instead of with the value. */
  right?: Term;
}

interface Clauses {
  joint: 'and' | 'or';
  clauses: Clause[];
}

const EQUALITY = { '==': 'is', '!=': 'is not' };
const CONTAINING = { contains: 'contains', 'not contains': 'does not contain' };
export const OPERATOR_WORDS: Record<VariableType, Partial<Record<BinaryOperator, string>>> = {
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

export const canCompare = (left: Term, right: Term): boolean =>
  right.source !== left.source &&
  right.field.type === (left.field.type === 'json' ? 'string' : left.field.type);

function literal(node: Syntax): Json | undefined {
  if (node.kind === 'literal') return node.value;
  const inner = node.kind === 'unary' && node.operator === '-' ? literal(node.operand) : undefined;
  return typeof inner === 'number' ? -inner : undefined;
}

function clauseOf(node: Syntax, termOf: (node: Syntax) => Term | undefined): Clause | undefined {
  const isNot = node.kind === 'unary' && node.operator === 'not';
  const isBinary = node.kind === 'binary';
  const left = termOf(isBinary ? node.left : isNot ? node.operand : node);
  const operator = isBinary ? node.operator : '==';
  if (!left || !(operator in OPERATOR_WORDS[left.field.type])) return undefined;
  const value = isBinary ? literal(node.right) : !isNot;
  const { type } = left.field;
  if (value !== undefined)
    return type === 'json' || typeof value === type ? { left, operator, value } : undefined;
  const right = isBinary ? termOf(node.right) : undefined;
  return right && canCompare(left, right) ? { ...newClause(left), operator, right } : undefined;
}

/** Undefined if menus cannot show it. */
export function readClauses(world: World, terms: Term[], source = ''): Clauses | undefined {
  if (!source.trim()) return { joint: 'and', clauses: [] };
  function termOf(node: Syntax): Term | undefined {
    const found = node.kind === 'name' ? findTarget(world, node.name) : undefined;
    const path = found && [found.id, ...found.path].join('.');
    const written = source.slice(node.start, node.end);
    return terms.find((term) => term.source === written || (path && term.target === path));
  }
  try {
    const root = parseExpression(source);
    const joint = root.kind === 'binary' && root.operator === 'or' ? 'or' : 'and';
    const split = (node: Syntax): Syntax[] =>
      node.kind === 'binary' && node.operator === joint
        ? [node.left, node.right].flatMap(split)
        : [node];
    const clauses = split(root).map((node) => clauseOf(node, termOf));
    return clauses.every((clause) => clause !== undefined) ? { joint, clauses } : undefined;
  } catch {
    return undefined;
  }
}

export function writeClauses({ joint, clauses }: Clauses): string {
  return clauses
    .map(
      ({ left, operator, value, right }) =>
        `${left.source} ${operator} ${right?.source ?? JSON.stringify(value)}`,
    )
    .join(` ${joint} `);
}

/** A first guess at what someone would ask of a value. */
export function newClause(left: Term): Clause {
  const { field } = left;
  if (field.type === 'number') return { left, operator: '<=', value: fixedRange(field).min ?? 0 };
  if (field.type === 'json') return { left, operator: 'contains', value: '' };
  return { left, operator: '==', value: field.type === 'boolean' || startingValue(field) };
}

/** A condition on the first thing that there is to ask about. */
export function firstCondition([first]: Term[]): string {
  return first ? writeClauses({ joint: 'and', clauses: [newClause(first)] }) : '';
}
