// The Zod schema in a card's script, read from its syntax and never run.
import { parse, type AnyNode } from 'acorn';
import { FORBIDDEN_KEYS, type Json } from '$lib/base/json';
import type { Field } from '$lib/engine/world/types';
import { literalOf, nodesIn, resolved, type ScriptNames } from './script-syntax';

/** What a schema says of one value. With no `type`, it may be anything. */
export interface Shape extends Partial<Pick<Field, 'type' | 'start' | 'options'>> {
  min?: number;
  max?: number;
  isOptional?: boolean;
  fields?: Record<string, Shape>;
  /** Each value of a record, or item of a list. */
  each?: Shape;
}

interface Call {
  shape: Shape;
  args: AnyNode[];
  read(node?: AnyNode): Shape;
  constant(node?: AnyNode): Json | undefined;
}

const numberAt = ({ args, constant }: Call, i: number): number | undefined => {
  const value = constant(args[i]);
  return typeof value === 'number' ? value : undefined;
};

function fieldsOf({ args: [table], read }: Call): Record<string, Shape> {
  const properties = table?.type === 'ObjectExpression' ? table.properties : [];
  const fields = properties.flatMap((property): [string, Shape][] => {
    if (property.type === 'SpreadElement')
      return Object.entries(read(property.argument).fields ?? {});
    const { key, value } = property;
    const name =
      key.type === 'Identifier' ? key.name : key.type === 'Literal' ? String(key.value) : '';
    return name && !property.computed && !FORBIDDEN_KEYS.has(name) ? [[name, read(value)]] : [];
  });
  return Object.fromEntries(fields);
}

/** The range that a transform holds a number to, with `_.clamp` or with `Math.min` and `Math.max`. */
function clampedBy(call: Call): Shape {
  const range = { ...call.shape };
  for (const node of range.type === 'number' ? nodesIn(call.args[0]) : []) {
    if (node.type !== 'CallExpression') continue;
    const [name, inner] = [methodOf(node.callee), { ...call, args: node.arguments }];
    const limit = numberAt(inner, 0) ?? numberAt(inner, 1);
    if (name === 'clamp') [range.min, range.max] = [numberAt(inner, 1), numberAt(inner, 2)];
    else if (name === 'min') range.max = limit;
    else if (name === 'max') range.min = limit;
  }
  return range;
}

const bound =
  (side: 'min' | 'max') =>
  (call: Call): Shape =>
    call.shape.type === 'number' ? { ...call.shape, [side]: numberAt(call, 0) } : call.shape;

const table = (call: Call): Shape => ({
  type: 'json',
  fields: { ...call.shape.fields, ...call.read(call.args[0]).fields, ...fieldsOf(call) },
});
const record = ({ args, read }: Call): Shape => ({
  type: 'json',
  start: {},
  each: read(args.at(-1)),
});
const starting = ({ shape, args, constant }: Call): Shape => ({
  ...shape,
  start: constant(args[0]) ?? shape.start,
});
const anything = ({ shape: { start } }: Call): Shape => ({ start });

function choice(values: Json | undefined): Shape {
  const options = [values].flat();
  return options.every((it) => typeof it === 'string') ? { type: 'string', options } : {};
}

/** A method that is not here leaves a shape as it was. */
const METHODS: Record<string, (call: Call) => Shape> = {
  ...{
    number: () => ({ type: 'number' }),
    string: () => ({ type: 'string' }),
    boolean: () => ({ type: 'boolean' }),
  },
  ...{
    object: table,
    looseObject: table,
    strictObject: table,
    extend: table,
    merge: table,
    and: table,
  },
  ...{ record, partialRecord: record },
  ...{ min: bound('min'), gte: bound('min'), max: bound('max'), lte: bound('max') },
  ...{ prefault: starting, default: starting, catch: starting },
  ...{ or: anything, nullable: anything, nullish: anything },
  array: ({ shape, args: [item], read }) => ({
    type: 'json',
    start: [],
    each: item ? read(item) : shape,
  }),
  enum: ({ args, constant }) => choice(constant(args[0])),
  nonnegative: ({ shape }) => ({ ...shape, min: 0 }),
  optional: ({ shape }) => ({ ...shape, isOptional: true }),
  preprocess: ({ args, read }) => read(args[1]),
  transform: clampedBy,
};

function methodOf(callee: AnyNode): string {
  const name = callee.type === 'MemberExpression' ? callee.property : callee;
  return name.type === 'Identifier' ? name.name : '';
}

function shapeOf(given: AnyNode | undefined, outer: ScriptNames): Shape {
  const [node, bindings] = resolved(given, outer);
  if (node?.type === 'MemberExpression') return shapeOf(node.object, bindings);
  if (node?.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return {};
  const shape = shapeOf(node.callee.object, bindings);
  const name = methodOf(node.callee);
  const call: Call = {
    shape,
    args: node.arguments,
    read: (inner) => shapeOf(inner, bindings),
    constant: (inner) => literalOf(inner, bindings),
  };
  return Object.hasOwn(METHODS, name) ? (METHODS[name]?.(call) ?? shape) : shape;
}

/** What a script passes to `registerMvuSchema`. Undefined if it has none that can be read. */
export function readZodSchema(script: string): Shape | undefined {
  try {
    const nodes = nodesIn(parse(script, { ecmaVersion: 'latest', sourceType: 'module' }));
    const bindings: ScriptNames = { names: new Map(), visits: { left: 200_000 } };
    for (const node of nodes) {
      const isNamed = node.type === 'VariableDeclarator' || node.type === 'FunctionDeclaration';
      if (!isNamed || node.id?.type !== 'Identifier' || bindings.names.has(node.id.name)) continue;
      bindings.names.set(node.id.name, [
        (node.type === 'VariableDeclarator' && node.init) || node,
        bindings,
      ]);
    }
    const call = nodes.find(
      (node) => node.type === 'CallExpression' && methodOf(node.callee) === 'registerMvuSchema',
    );
    const shape =
      call?.type === 'CallExpression' ? shapeOf(call.arguments[0], bindings) : undefined;
    return shape?.fields && shape;
  } catch {
    // It is not JavaScript, or it refers to itself without end.
    return undefined;
  }
}
