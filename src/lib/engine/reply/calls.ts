// Updates in the style of MVU cards: `_.set('hero.hp', 9, 7);//arrow`. They are parsed, never run.
import { evaluate } from '../expression/evaluate';
import { valueAtPath } from '../expression/values';
import { isTable, own, printValue, type Json } from '$lib/base/json';
import type { Directive } from '../state/operation';
import { findTarget } from '../state/targets';
import type { World } from '../world/types';
import { directiveFor, readOperand } from './directive';
import { CUT_OFF, unreadable, type Found, type Reading } from './reading';
import { findCloser } from './span';
import { startingValue } from '../state/fit';

const CALL = /_\.(set|add|insert|assign|remove|delete|unset)\(/y;
const UNFINISHED_CALL = /_(?:\.[a-z]{0,6})?$/y;
const TAIL = /[ \t]*;?(?:[ \t]*\/\/[^\n<]*)?/y;

function readArgument(source: string): Json | undefined {
  const isArithmetic = /^[-+*/%().\d\s]+$/.test(source);
  return (
    (isArithmetic ? evaluate(source, { read: () => undefined }).value : undefined) ??
    readOperand(source)
  );
}

/** What a path held at the start: all that is known of its shape while a reply is being read. */
function shapeAt(world: World, { variable: id, path }: Directive): Json | undefined {
  const variable = own(world.variables, id);
  return variable && valueAtPath(startingValue(variable), path);
}

function aim(world: World, written: string, text: string): Directive {
  const path = findTarget(world, written) ? written : written.replace(/^stat_data\./, '');
  const directive = directiveFor(world, path, { op: 'set', text });
  if (directive.path.at(-1) !== '0') return directive;
  // MVU keeps a value as `[value, "description"]`, so its cards end a path with `[0]`.
  const unpaired = { ...directive, path: directive.path.slice(0, -1) };
  const shape = shapeAt(world, unpaired);
  return shape === undefined || Array.isArray(shape) ? directive : unpaired;
}

function toDirective(
  world: World,
  verb: string,
  [path, ...rest]: (Json | undefined)[],
  text: string,
): Directive {
  if (typeof path !== 'string') return unreadable(text, 'it names no variable');
  const value = rest.at(-1);
  const aimed = { ...aim(world, path, text), ...(value !== undefined && { value }) };
  if (verb === 'set' || verb === 'add') return { ...aimed, op: verb, mustExist: true };
  if (verb !== 'insert' && verb !== 'assign') return { ...aimed, op: 'delete' };
  if (rest.length > 1) {
    return { ...aimed, op: 'insert', path: [...aimed.path, printValue(rest[0] ?? '')] };
  }
  const shape = shapeAt(world, aimed);
  const intoTable = shape === undefined ? verb === 'assign' : isTable(shape);
  return { ...aimed, op: intoTable && isTable(value) ? 'merge' : 'push' };
}

export function readCall(reading: Reading, start: number): Found | undefined {
  const { text, world, streaming } = reading;
  const call = reading.at(CALL, start);
  if (!call) return streaming && reading.at(UNFINISHED_CALL, start) ? reading.rest : undefined;
  const from = start + call[0].length;
  const { end, closed, separators } = findCloser(reading, from, ')');
  if (!closed)
    return {
      end,
      cut: end === text.length,
      directives: [unreadable(text.slice(start, end), CUT_OFF)],
    };
  const values = [...separators, end].map((stop, i) =>
    readArgument(text.slice(i ? (separators[i - 1] ?? 0) + 1 : from, stop).trim()),
  );
  const after = end + 1 + (reading.at(TAIL, end + 1)?.[0].length ?? 0);
  const directive = toDirective(world, call[1] ?? '', values, text.slice(start, end + 1));
  return {
    end: streaming && reading.at(/[ \t]*\/$/y, after) ? text.length : after,
    directives: [directive],
  };
}
