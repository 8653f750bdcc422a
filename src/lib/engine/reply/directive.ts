import type { Json } from '$lib/base/json';
import { readContainer, readNumber } from '$lib/base/read-value';
import { fieldAt } from '../state/fields';
import type { Directive } from '../state/operation';
import { findTarget } from '../state/targets';
import type { OperationName, World } from '../world/types';

export const OPERATION_WORDS = 'set|add|subtract|multiply|toggle|append|merge|push|delete';
export const SIGNED_NUMBER = String.raw`[-+*×−–＋－]=?\s*\.?[\d０-９]`;

const OPERATION = new RegExp(String.raw`^(${OPERATION_WORDS})(?=$|[\s"'“‘{[])`, 'i');
const STARTS_SIGNED = new RegExp(`^${SIGNED_NUMBER}`);
const SIGNS: Record<string, OperationName> = {
  '+': 'add',
  '＋': 'add',
  '-': 'subtract',
  '−': 'subtract',
  '–': 'subtract',
  '－': 'subtract',
  '*': 'multiply',
  '×': 'multiply',
};
const QUOTED = /^(?:"(.*)"|'(.*)'|[“”](.*)[“”]|[‘’](.*)[‘’])$/s;

/** Whether a value says "change something" plainly enough that it cannot be prose. */
export function looksLikeOperation(body: string): boolean {
  const text = body.trimStart();
  return OPERATION.test(text) || STARTS_SIGNED.test(text);
}

/** `+3` is add and "3"; `rope` is set and "rope". On a number, any sign is an operation. */
export function splitOperation(
  body: string,
  isNumber: boolean,
): { op: OperationName; operand: string } {
  const text = body.trim();
  const word = OPERATION.exec(text)?.[0];
  if (word)
    return { op: word.toLowerCase() as OperationName, operand: text.slice(word.length).trim() };
  const sign = SIGNS[text.charAt(0)];
  if (sign && (isNumber || STARTS_SIGNED.test(text)))
    return { op: sign, operand: text.replace(/^.=?\s*/, '') };
  return { op: 'set', operand: isNumber ? text.replace(/^=\s*/, '') : text };
}

function unquote(operand: string, inside: string): string {
  try {
    return JSON.parse(operand) as string;
  } catch {
    return inside.replace(/\\(["'])/g, '$1');
  }
}

/** For a Text variable, bare `007` stays "007". Undefined if there is nothing to read. */
export function readOperand(operand: string, asText = false): Json | undefined {
  const quoted = QUOTED.exec(operand);
  if (quoted) return unquote(operand, quoted.slice(1).join(''));
  if (!operand) return undefined;
  if (asText) return operand;
  if (/^(true|false|null)$/i.test(operand)) return JSON.parse(operand.toLowerCase()) as Json;
  return /^[[{]/.test(operand) ? readContainer(operand) : (readNumber(operand) ?? operand);
}

/** Aims an operation at a target as written. The gate refuses a target that is no variable. */
export function directiveFor(
  world: World,
  written: string,
  parts: Pick<Directive, 'op' | 'value' | 'text'>,
): Directive {
  const target = findTarget(world, written);
  return { ...parts, variable: target?.id ?? written.trim(), path: target?.path ?? [] };
}

/** Reads the two halves of `[target: body]`. */
export function readDirective(world: World, written: string, body: string): Directive {
  const target = findTarget(world, written);
  const type = target && fieldAt(world, target.id, target.path)?.type;
  const { op, operand } = splitOperation(body, type === 'number');
  const value = readOperand(operand, type === 'string');
  const text = `[${written.trim()}: ${body.trim()}]`;
  const directive = directiveFor(world, written, {
    op,
    text,
    ...(value !== undefined && { value }),
  });
  return operand && value === undefined
    ? { ...directive, fault: 'its value is not valid JSON' }
    : directive;
}

/** Directives that set values, by id, name or path. */
export function settingOf(world: World, values: Record<string, Json>): Directive[] {
  return Object.entries(values).map(([target, value]) =>
    directiveFor(world, target, {
      op: 'set',
      value,
      text: `${target}: set ${JSON.stringify(value)}`,
    }),
  );
}
