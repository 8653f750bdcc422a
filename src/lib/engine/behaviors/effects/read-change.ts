// A change as a creator writes it: a directive without its brackets.
import { memoText } from '$lib/base/memo';
import type { Json } from '$lib/base/json';
import { readNumber } from '$lib/base/read-value';
import { partOf } from '../../expression/rows';
import { readOperand, splitOperation } from '../../reply/directive';
import { fieldAt } from '../../state/fields';
import { startingValue } from '../../state/fit';
import { findTarget } from '../../state/targets';
import { rowsTarget } from '../../state/view';
import type { Change, VariableType, World } from '../../world/types';

const ARITHMETIC = new Set(['add', 'subtract', 'multiply']);
const TEXT_OR_MACRO = /"(?:\\.|[^"\\])*"|'[^']*'|(\{\{[^{}]+\}\})/g;

/** A part of a target that is worked out: a macro, or an expression in square brackets. */
export const COMPUTED_KEY =
  /\{\{[^{}]+\}\}|\[(?!\s*(?:\d+|"[^"]*"|'[^']*')\s*\])((?:[^[\]]|\[[^[\]]*\])+)\]/g;

/** A macro's braces are not JSON's, whether it opens the value or stands bare in a list or table. */
function readValue(operand: string, asText: boolean): Json | undefined {
  if (operand.startsWith('{{')) return operand;
  if (asText || !/^[[{]/.test(operand)) return readOperand(operand, asText);
  return readOperand(
    operand.replace(TEXT_OR_MACRO, (text, macro?: string) =>
      macro ? JSON.stringify(macro) : text,
    ),
  );
}

export const splitChange = memoText((written): [target: string, body: string] => {
  const [, target = written, body = ''] =
    /^\s*(.*?)[:：](.*)$/s.exec(written.trim().replace(/^\[(.*)\]$/s, '$1')) ?? [];
  return [target, body];
});

export type ChangeBody = Omit<Change, 'variable'>;

/** What a target holds: what is declared for it, else a number if one is there. */
export function typeAt(
  world: World,
  id: string,
  path: string[],
  root: Json | undefined,
): VariableType | undefined {
  const declared = fieldAt(world, id, path)?.type;
  if (declared && declared !== 'json') return declared;
  return typeof path.reduce(partOf, root) === 'number' ? 'number' : declared;
}

/** Where a number is due, any expression will do. */
function parseBody(body: string, type: VariableType | undefined, isPart: boolean): ChangeBody {
  // A part of a table may have no declared type, so a sign before it is taken at its word.
  const { op, operand } = splitOperation(body, type === 'number' || (isPart && type !== 'string'));
  const value = readValue(operand, type === 'string');
  const wantsNumber = type === 'number' || ARITHMETIC.has(op);
  const isFormula =
    wantsNumber &&
    typeof value === 'string' &&
    readNumber(value) === undefined &&
    !value.includes('{{');
  if (isFormula) return { op, formula: operand };
  return value === undefined ? { op } : { op, value };
}

const readings = memoText(() => ({
  whole: new Map<VariableType | undefined, ChangeBody>(),
  part: new Map<VariableType | undefined, ChangeBody>(),
}));

/** A behavior with `each` reads the same change for every row. */
export function readBody(
  body: string,
  type: VariableType | undefined,
  isPart: boolean,
): ChangeBody {
  const known = readings(body)[isPart ? 'part' : 'whole'];
  let read = known.get(type);
  if (!read) known.set(type, (read = parseBody(body, type, isPart)));
  return read;
}

/**
 * Reads `"health: -2d6"` into its parts, as far as the world alone can tell. `each` is the
 * behavior's, which says what `it` is.
 */
export function readChange(world: World, written: string | Change, each?: string): Change {
  if (typeof written !== 'string') return written;
  const [variable, body] = splitChange(written);
  const rows = each === undefined ? undefined : rowsTarget(world, each);
  const plain = variable.replace(COMPUTED_KEY, (_, inBrackets?: string) =>
    inBrackets ? '.*' : '*',
  );
  const target = findTarget(
    world,
    rows ? plain.replace(/^it\b/, [rows.id, ...rows.path, '*'].join('.')) : plain,
  );
  const type = target && typeAt(world, target.id, target.path, startingValue(target.variable));
  return {
    variable,
    ...readBody(body, type, target ? target.path.length > 0 : plain.startsWith('it.')),
  };
}
