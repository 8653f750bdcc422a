// Starting values that do not fit what is declared for them.
import type { Json } from '$lib/base/json';
import { quote } from '$lib/engine/expression/values';
import { convert, TYPE_WORDS } from '$lib/engine/state/convert';
import { fieldsOf } from '$lib/engine/state/fields';
import { allowedValue, fixedRange, startingValue, withinRange } from '$lib/engine/state/fit';
import type { Field, World } from '$lib/engine/world/types';
import { partsOfKind } from '../parts/parts';
import { namesReadIn } from '../references/read-world';
import { problem, fixSetting, type LintProblem, type FieldPlace } from './finding';
import { formulaMisfit, refusalOf } from './writes';

function startProblems(place: FieldPlace, id: string, field: Field, value: Json): LintProblem[] {
  const { type, options, min, max } = field;
  const typed = convert(value, type);
  const instead = (start: Json): LintProblem['fix'] =>
    fixSetting(`Start at ${quote(start)}`, place.path, start);
  const starts = `"${id}" starts at ${quote(value)}`;
  if (typed === undefined) {
    const message = `${starts}, which is not ${TYPE_WORDS[type]}, so that value is not used.`;
    return [problem('type-mismatch', place, message, instead(startingValue(field)))];
  }
  if (type === 'number' && typeof typed === 'number' && withinRange(typed, field) !== typed) {
    const fitted = withinRange(typed, field);
    const bound = fitted < typed ? `above its highest, ${max}` : `below its lowest, ${min}`;
    const message = `${starts}, which is ${bound}, so a story would begin at ${fitted}.`;
    return [problem('start-out-of-range', place, message, instead(fitted))];
  }
  if (type !== 'string' || allowedValue(String(typed), field) !== undefined) return [];
  const message = `${starts}, which is not among its allowed values (${options?.join(', ')}), so that value is not used.`;
  return [problem('start-out-of-range', place, message, instead(startingValue(field)))];
}

function declarationProblems(
  world: World,
  { part, path }: FieldPlace,
  id: string,
  field: Field,
): LintProblem[] {
  const at = (...keys: string[]): FieldPlace => ({ part, path: [...path, ...keys] });
  const { start, formula, type, rows, fields } = field;
  const { min = -Infinity, max = Infinity } = fixedRange(field);
  if (min > max) {
    const message = `Its lowest, ${min}, is above its highest, ${max}, so no value is in range.`;
    return [
      problem(
        'start-out-of-range',
        at('min'),
        message,
        fixSetting('Swap them', path, { ...field, min: max, max: min }),
      ),
    ];
  }
  const key = rows ? 'rows' : 'fields';
  if ((rows ?? fields) && (type !== 'json' || (rows && fields))) {
    const cause =
      type === 'json' ? 'it has rows too' : `it holds ${TYPE_WORDS[type]}, and not a list or table`;
    return [
      problem(
        'type-mismatch',
        at(fields ? 'fields' : key),
        `The fields of "${id}" are not used, as ${cause}.`,
      ),
    ];
  }
  const inner = fieldsOf(field).flatMap(([name, each]) =>
    declarationProblems(world, at(key, name), `${id}.${name}`, each),
  );
  if (formula === undefined)
    return [...inner, ...(start === undefined ? [] : startProblems(at('start'), id, field, start))];
  const misfit = formulaMisfit(world, formula, field);
  const message = `It holds ${TYPE_WORDS[type]}, but ${misfit}, so the formula never applies.`;
  return misfit ? [problem('type-mismatch', at('formula'), message)] : inner;
}

/** The `set` of an opening, or of an option in the start form. */
function settings(world: World): LintProblem[] {
  return [...namesReadIn(world).targets].flatMap(([mention, shape]) => {
    const { part, path, isKey, source } = mention;
    if (!isKey || part.kind === 'test' || !shape.ref) return [];
    const value = path.reduce<unknown>((at, key) => Reflect.get(Object(at), key), world) as Json;
    if (shape.field && shape.field.formula === undefined)
      return startProblems(mention, source, shape.field, value);
    const refusal = refusalOf(world, shape, 'set', value);
    return refusal
      ? problem('type-mismatch', mention, `It cannot set "${source}": ${refusal}.`)
      : [];
  });
}

export function startingValues(world: World): LintProblem[] {
  const inRows = namesReadIn(world).leaves.flatMap(
    ({ mention: { part, form }, path, shape: { field, ref }, value }) =>
      field && form === 'value' && value !== null && /^(variable|opening|question)$/.test(part.kind)
        ? startProblems({ part, path }, [ref?.id, ...(ref?.keys ?? [])].join('.'), field, value)
        : [],
  );
  return [
    ...partsOfKind(world, 'variable').flatMap((part) =>
      declarationProblems(world, { part, path: part.path }, part.id, part.data),
    ),
    ...inRows,
    ...settings(world),
  ];
}
