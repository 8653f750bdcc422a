// Reads expressions and targets, which can each hold the other.
import { own } from '$lib/base/json';
import { evaluateSyntax } from '$lib/engine/expression/evaluate';
import { goesOverRows } from '$lib/engine/expression/row-functions';
import { childrenOf, type Syntax } from '$lib/engine/expression/syntax';
import { hasParts } from '$lib/engine/state/fields';
import { findTarget } from '$lib/engine/state/targets';
import { declarationOf } from '$lib/engine/state/view';
import type { VariableType } from '$lib/engine/world/types';
import { findPart } from '../parts/parts';
import { tryParse } from './names';
import {
  keysInText,
  noteMiss,
  noteName,
  readValue,
  stepInto,
  stretchOf,
  type Cursor,
} from './paths';
import { noReadings, type ReadExpression, type ValueShape } from './reading';
import { typeOfResult } from './result-types';
import { anyRowOf, shapeOfField } from './shapes';

const BUILT_IN_TYPES: Record<string, VariableType> = {
  turn: 'number',
  opening: 'string',
  ending: 'string',
};
const LOCALS = ['it', 'outer', 'param', 'event'];
const SEGMENT = /\[((?:[^[\]]|\[[^[\]]*\])+)\]|(?:\{\{[^{}]+\}\}|[^.[\]])+/g;
const PLAIN_KEY = /^\s*(?:(\d+)|"([^"]*)"|'([^']*)')\s*$/;

function readRoot(cursor: Cursor, name: string, start: number, whole?: Syntax): ValueShape {
  const { world, expression } = cursor;
  const at =
    whole && expression
      ? {
          ...stretchOf(cursor, expression.offset + whole.start, whole.end - whole.start),
          isBare: true,
        }
      : stretchOf(cursor, start, name.length);
  const isDeclared = Object.hasOwn(world.variables, name);
  const local =
    isDeclared && (name === 'param' || name === 'event') ? undefined : cursor.local(name);
  if (local) return local;
  const builtIn = own(BUILT_IN_TYPES, name);
  if (builtIn && !isDeclared && cursor.mention.form !== 'target') return { type: builtIn };
  if (!isDeclared && LOCALS.includes(name))
    return noteMiss(cursor, { ...at, what: 'local', name, known: [] });
  const target = findTarget(world, name);
  if (!target)
    return noteMiss(cursor, {
      ...at,
      what: 'variable',
      name,
      known: Object.keys(cursor.mention.bindings),
    });
  const ref = { kind: 'variable', id: target.id } as const;
  noteName(cursor, ref, at);
  // A formula that selects rows gives rows with the fields of its source.
  const { formula = '' } = target.variable;
  const source =
    declarationOf(world, target.id) === target.variable ? undefined : tryParse(formula);
  if (!source) return shapeOfField(target.variable, ref);
  const quiet = { ...cursor, found: noReadings(), local: () => undefined };
  return { ...readExpression(quiet, formula, 0), samples: [] };
}

/** `gold`, `crew[0].pay`, `foes.{{it.id}}.hp` or `foes[param.foe].hp`. */
export function readTarget(
  cursor: Cursor,
  text: string,
  offset: number,
  node?: Syntax,
): ValueShape {
  const startOf = (piece: string, at: number): number =>
    offset + at + piece.length - piece.trimStart().length;
  if (!/[.[{]/.test(text) || findTarget(cursor.world, text)?.path.length === 0)
    return readRoot(cursor, text.trim(), startOf(text, 0), node);
  return [...text.matchAll(SEGMENT)].reduce<ValueShape>(
    (shape, { 0: piece, 1: bracketed, index }, i) => {
      const isComputed = piece.includes('{{');
      if (!i) return isComputed ? {} : readRoot(cursor, piece.trim(), startOf(piece, index));
      const plain =
        bracketed === undefined ? piece.trim() : PLAIN_KEY.exec(bracketed)?.slice(1).join('');
      if (bracketed !== undefined && plain === undefined && !isComputed)
        readExpression({ ...cursor, use: 'reads' }, bracketed, offset + index + 1);
      const at = stretchOf(cursor, offset + index + piece.indexOf(plain ?? ''), plain?.length ?? 0);
      return stepInto(cursor, shape, isComputed ? undefined : plain, at);
    },
    {},
  );
}

type Within = Cursor & { expression: ReadExpression };

/** Where a name or a text is inside its node, less any quotes or braces. */
function startIn(
  { expression: { source, offset } }: Within,
  { start, end }: Syntax,
  inner: string,
): number {
  return offset + start + Math.max(0, source.slice(start, end).lastIndexOf(inner));
}

function readCall(cursor: Within, node: Extract<Syntax, { kind: 'call' }>): ValueShape {
  const [first, ...others] = node.items;
  const mayLack = cursor.mayLack || node.name === 'has' || node.name === 'try';
  const whole = first ? readNode({ ...cursor, mayLack }, first) : {};
  const local = (name: string): ValueShape | undefined =>
    name === 'it' ? anyRowOf(whole) : cursor.local(name === 'outer' ? 'it' : name);
  for (const item of others) readNode(goesOverRows(node) ? { ...cursor, local } : cursor, item);
  return node.name === 'where' ? whole : {};
}

/** A comparison names an opening by its id, and a record's fields by the keys of a table. */
function readComparison(cursor: Within, sides: Syntax[]): void {
  const { source, offset, shapes } = cursor.expression;
  for (const [i, side] of sides.entries()) {
    const other = sides[1 - i] as Syntax;
    const shape = shapes.get(side);
    if (
      shape?.field &&
      hasParts(shape.field) &&
      (other.kind === 'table' || other.kind === 'list')
    ) {
      const { value = null } = evaluateSyntax(other, { read: () => null });
      const locate = keysInText(cursor, source.slice(other.start, other.end), offset + other.start);
      readValue({ ...cursor, mayLack: true }, shape, value, locate);
    }
    if (side.kind !== 'name' || side.name !== 'opening' || shape?.field) continue;
    for (const item of other.kind === 'list' ? other.items : [other]) {
      const opening =
        item.kind === 'literal' &&
        findPart(cursor.world, { kind: 'opening', id: String(item.value) });
      if (!opening) continue;
      const { kind, id } = opening;
      noteName(cursor, { kind, id }, stretchOf(cursor, startIn(cursor, item, id), id.length));
    }
  }
}

function shapeOfNode(cursor: Within, node: Syntax): ValueShape {
  if (node.kind === 'name')
    return readTarget(cursor, node.name, startIn(cursor, node, node.name), node);
  if (node.kind === 'call') return readCall(cursor, node);
  const [first = {}] = childrenOf(node).map((child) => readNode(cursor, child));
  if (node.kind === 'binary') readComparison(cursor, [node.left, node.right]);
  if (node.kind !== 'member') return {};
  const key = node.key.kind === 'literal' ? String(node.key.value) : undefined;
  return stepInto(
    cursor,
    first,
    key,
    stretchOf(cursor, startIn(cursor, node.key, key ?? ''), key?.length ?? 0),
  );
}

function readNode(cursor: Within, node: Syntax): ValueShape {
  const { shapes } = cursor.expression;
  const found = shapeOfNode(cursor, node);
  const shape = {
    ...found,
    type: found.type ?? typeOfResult(node, (side) => shapes.get(side)?.type),
  };
  shapes.set(node, shape);
  return shape;
}

export function readExpression(cursor: Cursor, source: string, offset: number): ValueShape {
  const syntax = tryParse(source);
  const expression: ReadExpression = {
    mention: cursor.mention,
    source,
    offset,
    syntax,
    shapes: new Map(),
  };
  cursor.found.expressions.push(expression);
  return syntax ? readNode({ ...cursor, use: 'reads', expression }, syntax) : {};
}
