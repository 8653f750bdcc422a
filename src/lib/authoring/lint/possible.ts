// Which way a condition can come out, judged from ranges and allowed values alone. It errs towards
// "it can", so that a sound world gets no warning.
import { fixedRange } from '$lib/engine/state/fit';
import type { Syntax } from '$lib/engine/expression/syntax';
import { isTrue } from '$lib/engine/expression/values';
import type { Json } from '$lib/base/json';
import type { World } from '$lib/engine/world/types';
import { resolveName } from '../references/names';

/** The values that a name can have. Numbers and switches are a span; texts are a list. */
export type Domain = { low: number; high: number } | { texts: string[] };
export type Domains = (id: string) => Domain | undefined;

/** Stands in for the open end of `>` and `<`. */
const HAIR = 1e-9;
const MIRRORED: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };
const NEGATED: Record<string, string> = {
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
  '==': '!=',
  '!=': '==',
};

export interface Comparison {
  id: string;
  operator: string;
  value: Json;
}

export function declaredDomains(world: World): Domains {
  return (id) => {
    if (!Object.hasOwn(world.variables, id)) {
      if (id === 'turn') return { low: 0, high: Infinity };
      const texts = world.openings.map((opening) => opening.id);
      return id === 'opening' && texts.length ? { texts } : undefined;
    }
    const { type, options } = world.variables[id] ?? {};
    const { min = -Infinity, max = Infinity } = fixedRange(world.variables[id]);
    if (type === 'number') return min <= max ? { low: min, high: max } : undefined;
    if (type === 'boolean') return { low: 0, high: 1 };
    return type === 'string' && options?.length ? { texts: options } : undefined;
  };
}

function idOf(world: World, node: Syntax): string | undefined {
  const found = node.kind === 'name' ? resolveName(world, node.name) : undefined;
  if (typeof found !== 'object') return found;
  return found.path.length ? undefined : found.id;
}

export function literalValue(node: Syntax): Json | undefined {
  if (node.kind === 'literal') return node.value;
  const inner = node.kind === 'unary' && node.operator === '-' && literalValue(node.operand);
  return typeof inner === 'number' ? -inner : undefined;
}

/** Reads `health < 10` or `10 > health`. */
export function comparisonOf(world: World, node: Syntax): Comparison | undefined {
  if (node.kind !== 'binary' || !(node.operator in NEGATED)) return undefined;
  const { left, right, operator } = node;
  const isMirrored = literalValue(left) !== undefined;
  const id = idOf(world, isMirrored ? right : left);
  const value = literalValue(isMirrored ? left : right);
  if (id === undefined || value === undefined) return undefined;
  return { id, value, operator: (isMirrored && MIRRORED[operator]) || operator };
}

/** What is left of the domains once a comparison holds. Undefined if it cannot. */
export function narrowed(domains: Domains, comparison: Comparison): Domains | undefined {
  const { id, operator, value } = comparison;
  const domain = domains(id);
  const keeping =
    (left: Domain): Domains =>
    (other) =>
      other === id ? left : domains(other);
  if (!domain) {
    return operator === '==' && typeof value === 'string' ? keeping({ texts: [value] }) : domains;
  }
  if ('texts' in domain) {
    if (typeof value !== 'string' || operator in MIRRORED) return domains;
    const texts = domain.texts.filter((text) => (text === value) === (operator === '=='));
    return texts.length ? keeping({ texts }) : undefined;
  }
  if (typeof value === 'boolean' && operator === '!=')
    return narrowed(domains, { id, operator: '==', value: !value });
  if (typeof value !== 'number' && typeof value !== 'boolean') return domains;
  const n = Number(value);
  if (operator === '!=') return domain.low === n && domain.high === n ? undefined : domains;
  const low = Math.max(domain.low, { '>': n + HAIR, '>=': n, '==': n }[operator] ?? -Infinity);
  const high = Math.min(domain.high, { '<': n - HAIR, '<=': n, '==': n }[operator] ?? Infinity);
  return low <= high ? keeping({ low, high }) : undefined;
}

/** The domains in which a condition comes out as wanted. Undefined if it never does. */
export function assuming(
  world: World,
  domains: Domains,
  node: Syntax,
  wanted = true,
): Domains | undefined {
  if (node.kind === 'literal') return isTrue(node.value) === wanted ? domains : undefined;
  if (node.kind === 'unary' && node.operator === 'not')
    return assuming(world, domains, node.operand, !wanted);
  if (node.kind === 'binary' && (node.operator === 'and' || node.operator === 'or')) {
    const left = assuming(world, domains, node.left, wanted);
    if ((node.operator === 'and') === wanted)
      return left && assuming(world, left, node.right, wanted);
    const right = assuming(world, domains, node.right, wanted);
    return left && right ? domains : (left ?? right);
  }
  const id = idOf(world, node);
  if (id !== undefined) {
    const isSwitch = world.variables[id]?.type === 'boolean';
    return isSwitch ? narrowed(domains, { id, operator: '==', value: wanted }) : domains;
  }
  const comparison = comparisonOf(world, node);
  if (!comparison) return domains;
  const operator = wanted ? comparison.operator : (NEGATED[comparison.operator] ?? '');
  return narrowed(domains, { ...comparison, operator });
}
