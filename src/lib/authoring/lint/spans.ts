// The lowest and highest that a sum can come to. It errs towards the wider span.
import { rowsOf } from '$lib/engine/expression/rows';
import type { Syntax } from '$lib/engine/expression/syntax';
import { fixedRange } from '$lib/engine/state/fit';
import type { World } from '$lib/engine/world/types';
import type { ReadExpression, ValueShape } from '../references/reading';
import { influencesOf } from './influences';

type Span = [low: number, high: number];

const ANY: Span = [-Infinity, Infinity];

function around(values: unknown[]): Span {
  const numbers = values.filter(
    (value): value is number => typeof value === 'number' && !Number.isNaN(value),
  );
  return numbers.length && numbers.length === values.length
    ? [Math.min(...numbers), Math.max(...numbers)]
    : ANY;
}

function spanOfValue(world: World, { param, field, ref, samples = [] }: ValueShape): Span {
  if (param?.options) return around(param.options);
  const isConstant = ref && field?.formula === undefined && influencesOf(world).isFixed(ref.id);
  if (isConstant && samples.length && !samples.flatMap(rowsOf).length) return around(samples);
  const { min = -Infinity, max = Infinity } = fixedRange(param ?? field);
  return [min, max];
}

export function spanOf(
  world: World,
  expression: ReadExpression,
  node: Syntax | undefined = expression.syntax,
): Span {
  const of = (inner: Syntax): Span => spanOf(world, expression, inner);
  if (!node) return ANY;
  if (node.kind === 'literal') return around([node.value]);
  if (node.kind === 'dice') return [node.count, node.count * node.sides];
  if (node.kind === 'unary' && node.operator === '-')
    return around(of(node.operand).map((end) => -end));
  if (node.kind === 'call' && /^(min|max|random)$/.test(node.name))
    return around(node.items.flatMap(of));
  if (node.kind !== 'binary') return spanOfValue(world, expression.shapes.get(node) ?? {});
  const [[a, b], [c, d]] = [of(node.left), of(node.right)];
  if (node.operator === '+') return around([a + c, b + d]);
  if (node.operator === '-') return around([a - d, b - c]);
  return node.operator === '*' ? around([a * c, a * d, b * c, b * d]) : ANY;
}
