// Updates in the style of MVU cards: `_.set('hero.hp', 9, 7);//arrow`. They are parsed, never run.
import { evaluate } from '../expression/evaluate';
import { isTable, printValue, type Json } from '../json';
import type { Directive } from '../state/operation';
import type { World } from '../world/types';
import { directiveFor, readOperand } from './directive';
import { CUT_OFF, unreadable, type Found, type Reading } from './reading';
import { findCloser } from './span';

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

function toDirective(
  world: World,
  verb: string,
  [path, ...rest]: (Json | undefined)[],
  text: string,
): Directive {
  if (typeof path !== 'string') return unreadable(text, 'it names no variable');
  const value = rest.at(-1);
  const aimed = (op: Directive['op']): Directive =>
    directiveFor(world, path, { op, text, ...(value !== undefined && { value }) });
  if (verb === 'set' || verb === 'add') return aimed(verb);
  if (verb !== 'insert' && verb !== 'assign') return aimed('delete');
  if (rest.length < 2) return aimed(verb === 'assign' && isTable(value) ? 'merge' : 'push');
  const placed = aimed('insert');
  return { ...placed, path: [...placed.path, printValue(rest[0] ?? '')] };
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
