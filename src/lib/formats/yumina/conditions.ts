import { own, type Json } from '$lib/base/json';
import { allOf, anyOf, NEVER, reference } from '../common/expression-text';
import { asFlag, asNumber, type Loose } from '../common/loose';
import { dotted, type Context } from './context';

export const SIGNS: Record<string, string> = {
  eq: '==',
  neq: '!=',
  gt: '>',
  gte: '>=',
  lt: '<',
  lte: '<=',
  contains: 'contains',
};

const PARAMETER = /(?<!\{)\{(?:param|参数)\.([^{}]+)\}/g;

/** `{param.x}` as our macro. */
export const withParamMacros = (text: string): string => text.replace(PARAMETER, '{{param.$1}}');

export const parameter = (name: string): string =>
  /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name) ? `param.${name}` : `{param.${name}}`;

/** The expression for a value that is one parameter and nothing else. */
export function loneParameter(value: Json | undefined): string | undefined {
  const [before, name, ...after] = typeof value === 'string' ? value.trim().split(PARAMETER) : [];
  return name && !before && !after.join('') ? parameter(name) : undefined;
}

/** The expression for a `variableId` or a `valueRef`. */
export function operand(path: string, { variables }: Context): string {
  const id = own(variables, path) ? path : dotted(path);
  if (own(variables, id) ?? own(variables, id.split('.')[0] ?? '')) return reference(id);
  const name = /^(?:param|参数)\.(.+)/.exec(path)?.[1];
  return name ? parameter(name) : `var(${JSON.stringify(id)})`;
}

function literal(value: Json): string {
  const parts = typeof value === 'string' ? value.split(PARAMETER) : [];
  if (parts.length < 2) return JSON.stringify(value);
  const joined = parts.map((part, i) => (i % 2 ? parameter(part) : JSON.stringify(part)));
  return loneParameter(value) ?? joined.join(' + ');
}

/** A number or a switch that was saved as text, as the type that it is used with. */
export function asType(value: Json, type: string | undefined): Json {
  if (typeof value !== 'string') return value;
  if (type === 'number') return asNumber(value) ?? value;
  return type === 'boolean' ? (asFlag(value) ?? value) : value;
}

/** `left` against a test's `operator` and its `value` or `valueRef`. */
export function comparison(left: string, test: Loose, context: Context, type?: string): string {
  const operator = test.choice('operator') ?? 'eq';
  const valueRef = test.word('valueRef');
  const value = asType(test.take('value') ?? null, /^[gl]te?$/.test(operator) ? 'number' : type);
  const right = valueRef ? operand(valueRef, context) : literal(value);
  if (operator === 'not_contains') return `not (${left} contains ${right})`;
  const sign = own(SIGNS, operator);
  if (sign) return `${left} ${sign} ${right}`;
  context.report.change('Conditions with an unknown operator are never true', operator);
  return NEVER;
}

export function readTests(owner: Loose, key: string, context: Context): string[] {
  return owner.items(key).map((test) => {
    const path = test.word('variableId');
    if (!path) return NEVER;
    return comparison(operand(path, context), test, context, own(context.variables, path)?.type);
  });
}

/** An item's `conditions` as one expression. */
export function readConditions(owner: Loose, context: Context): string | undefined {
  const combine = owner.choice('conditionLogic') === 'any' ? anyOf : allOf;
  return combine(readTests(owner, 'conditions', context));
}
