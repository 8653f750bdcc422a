import { own } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import { isRecord } from '$lib/engine/state/fields';
import type { ProblemPath } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import type { Binding, Bindings, Mention } from '../kinds/collector';
import { findPart } from '../parts/parts';
import { collectFrom } from './mentions';
import {
  keysInText,
  noteMiss,
  noteName,
  paramAt,
  readValue,
  stepInto,
  stretchOf,
  type Cursor,
} from './paths';
import { readExpression, readTarget } from './read-expression';
import { readMacros, readProse } from './read-text';
import { noReadings, type Readings, type TextSpan, type ValueShape } from './reading';
import { anyRowOf } from './shapes';

/** A binding belongs to one world's mentions, and many of them ask for it. */
const bound = new WeakMap<object, ValueShape>();

function shapeOfBinding(cursor: Cursor, binding: Binding | undefined): ValueShape | undefined {
  if (typeof binding !== 'object') return binding && {};
  if ('paramsOf' in binding) return { action: binding.paramsOf };
  if (!bound.has(binding)) {
    const source = 'rowOf' in binding ? binding.rowOf : binding.resultOf;
    const shape = readExpression(
      cursorAt(cursor.world, cursor.mention, noReadings(), binding.bindings),
      source,
      0,
    );
    bound.set(binding, 'rowOf' in binding ? anyRowOf(shape) : { ...shape, isRow: true });
  }
  return bound.get(binding);
}

function cursorAt(
  world: World,
  mention: Mention,
  found: Readings,
  bindings: Bindings = mention.bindings,
): Cursor {
  const local = (name: string): ValueShape | undefined =>
    shapeOfBinding(cursor, own(bindings, name));
  const cursor: Cursor = { world, mention, found, use: mention.use ?? 'reads', local };
  return cursor;
}

function read(cursor: Cursor): unknown {
  const { world, mention, found } = cursor;
  const { source, offset = 0, path } = mention;
  const whole = stretchOf(cursor, offset, source.length);
  const holder = (target: string): ValueShape =>
    readTarget({ ...cursor, found: noReadings() }, target, 0);
  switch (mention.form) {
    case 'expression':
      return readExpression(cursor, source, offset);
    case 'text':
      return readMacros(cursor, source, offset);
    case 'prose':
      return readProse(cursor, source);
    case 'target':
      return found.targets.set(mention, readTarget(cursor, source, offset));
    case 'id': {
      const ref = { kind: mention.kind, id: source };
      if (findPart(world, ref)) return noteName(cursor, ref, whole);
      return noteMiss(cursor, { ...whole, what: 'part', name: source, known: [] });
    }
    case 'param': {
      const isDeclared = findPart(world, { kind: 'action', id: mention.of })?.data.params;
      return (
        isDeclared &&
        paramAt({ ...cursor, mayLack: mention.part.kind === 'test' }, mention.of, source, whole)
      );
    }
    case 'column': {
      const shape = holder(mention.of);
      const row = shape.field && isRecord(shape.field) ? shape : anyRowOf(shape);
      return row.field && stepInto(cursor, row, source, whole);
    }
    case 'value': {
      const inData = (inside: ProblemPath): TextSpan => ({
        path: [...path, ...inside],
        isKey: true,
        start: 0,
        end: String(inside.at(-1)).length,
      });
      const locate = source ? keysInText(cursor, source, offset) : inData;
      return readValue({ ...cursor, use: 'quotes' }, holder(mention.of), mention.value, locate);
    }
  }
}

/** Every name in a world, with what it stands for. */
export const namesReadIn = memo((world: World): Readings => {
  const found = noReadings();
  for (const mention of collectFrom(world).mentions) read(cursorAt(world, mention, found));
  return found;
});
