import { isTable, own, type Json } from '$lib/base/json';
import { readContainer } from '$lib/base/read-value';
import type { Directive } from '../state/operation';
import { findTarget, splitPath } from '../state/targets';
import type { World } from '../world/types';
import { CUT_OFF, unreadable, type Found, type Reading } from './reading';
import { findCloser } from './span';

const OPERATIONS: Record<string, Directive['op']> = {
  replace: 'set',
  insert: 'insert',
  add: 'insert',
  delta: 'add',
  remove: 'delete',
};
/** Worlds made for other programs keep everything in one table of this name. */
const CONVENTIONAL_ROOT = 'game_state';
const MVU_ROOT = 'stat_data';

function segmentsOf(pointer: string): string[] {
  if (!pointer) return [];
  if (!pointer.includes('/')) return splitPath(pointer);
  const parts = pointer.replace(/^\//, '').split('/');
  return pointer === '/'
    ? []
    : parts.map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function aim(world: World, pointer: string, root?: string): Pick<Directive, 'variable' | 'path'> {
  const segments = segmentsOf(pointer);
  if (segments[0] === MVU_ROOT && !own(world.variables, MVU_ROOT)) segments.shift();
  const isRootless =
    !findTarget(world, segments[0] ?? '') && own(world.variables, CONVENTIONAL_ROOT);
  const written = root ?? (isRootless ? CONVENTIONAL_ROOT : (segments.shift() ?? ''));
  const target = findTarget(world, written);
  return { variable: target?.id ?? written, path: [...(target?.path ?? []), ...segments] };
}

function readStep(world: World, step: Json, root?: string): Directive {
  const text = JSON.stringify(step);
  const pointer = isTable(step) ? (step.to ?? step.path) : undefined;
  if (!isTable(step) || typeof pointer !== 'string')
    return unreadable(text, 'a patch step needs an op and a path');
  const { variable, path } = aim(world, pointer, root);
  if (String(step.op).toLowerCase() === 'move' && typeof step.from === 'string')
    return { op: 'insert', variable, path, text, takenFrom: aim(world, step.from, root) };
  const op = own(OPERATIONS, String(step.op).toLowerCase());
  if (!op)
    return unreadable(text, `the patch op ${JSON.stringify(step.op)} is not supported`, variable);
  const hasValue = op !== 'delete' && step.value !== undefined;
  const mustExist = op === 'set' || op === 'add';
  return {
    op,
    variable,
    path,
    text,
    ...(hasValue && { value: step.value }),
    ...(mustExist && { mustExist: 'if open' as const }),
  };
}

export function isPatch(value: Json | undefined): value is Json[] {
  return (
    Array.isArray(value) &&
    value.some((step) => isTable(step) && 'op' in step && ('path' in step || 'from' in step))
  );
}

/** `root` is the variable that paths start inside. Without one, their first segment names it. */
export function readPatch(world: World, source: string, root?: string): Directive[] {
  const bare = source.replace(/```\w*/g, '').trim();
  if (!bare) return [];
  const patch = readContainer(bare);
  if (patch === undefined) return [unreadable(bare, 'the patch is not valid JSON')];
  return (Array.isArray(patch) ? patch : [patch]).map((step) => readStep(world, step, root));
}

/** A patch array on a line of its own, with no tags around it. */
export function readBarePatch(reading: Reading, start: number): Found | undefined {
  if (!reading.startsLine(start)) return undefined;
  if (reading.streaming && reading.at(/\[\s{0,20}(?:\{\s{0,20}["']?\w{0,5}["']?\s?)?$/y, start))
    return reading.rest;
  if (!reading.at(/\[\s{0,20}\{\s{0,20}["']?(?:op|path)["']?\s?:/y, start)) return undefined;
  const { end, closed } = findCloser(reading, start + 1, ']');
  const source = reading.text.slice(start, end + 1);
  if (closed) return { end: end + 1, directives: readPatch(reading.world, source) };
  return { end, cut: end === reading.text.length, directives: [unreadable(source, CUT_OFF)] };
}
