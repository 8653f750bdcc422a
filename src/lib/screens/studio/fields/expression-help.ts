import { inExpression } from '$lib/authoring/edit/spelling';
import { FUNCTION_NAMES } from '$lib/engine/expression/functions';
import { parseExpression } from '$lib/engine/expression/parse';
import { namesIn } from '$lib/engine/expression/syntax';
import { BUILT_IN_NAMES } from '$lib/engine/state/scope';
import { findTarget, splitPath, variableName } from '$lib/engine/state/targets';
import { fold } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';
import type { Term } from './terms';

export interface Completion {
  text: string;
  note: string;
  /** Where the text that it replaces begins. It ends at the caret. */
  from: number;
}

const MOST_OFFERED = 6;
const WORD = /[\p{L}\p{M}\p{N}_$]*$/u;
const COMPARED = /(?:([\p{L}\p{M}\p{N}_$]+)|var\("([^"]+)"\))\s*[=!]=\s*("?[^"\s]*)$/u;

function allowedValues(world: World, before: string): Completion[] {
  const [, bare, quoted, begun = ''] = COMPARED.exec(before) ?? [];
  const variable = findTarget(world, bare ?? quoted ?? '')?.variable;
  const values = variable?.type === 'boolean' ? [true, false] : (variable?.options ?? []);
  return values
    .filter((value) => fold(String(value)).startsWith(fold(begun.replace('"', ''))))
    .map((value) => ({
      text: JSON.stringify(value),
      note: '',
      from: before.length - begun.length,
    }));
}

function names(world: World, before: string, locals: Term[]): Completion[] {
  const word = WORD.exec(before)?.[0] ?? '';
  const from = before.length - word.length;
  const isInText = before.split('"').length % 2 === 0;
  if (isInText || before[from - 1] === '.' || (!word && before.trim())) return [];
  const fits = (name: string): boolean => fold(name).startsWith(fold(word));
  const variables = Object.entries(world.variables)
    .map(([id, variable]) => ({ id, note: variableName(id, variable) }))
    .filter(({ id, note }) => fits(id) || note.split(' ').some(fits))
    .map(({ id, note }) => ({ text: inExpression(id), note, from }));
  const near = locals
    .filter(({ source, label }) => fits(source) || label.split(' ').some(fits))
    .map(({ source, label }) => ({ text: source, note: label, from }));
  const others = [...BUILT_IN_NAMES, ...FUNCTION_NAMES.map((name) => `${name}(`), 'contains']
    .filter((text) => word.length > 1 && fits(text))
    .map((text) => ({ text, note: '', from }));
  return [...near, ...variables, ...others];
}

/** What could be meant by the text before the caret. Nothing, once it is whole. */
export function completions(world: World, before: string, locals: Term[] = []): Completion[] {
  const all = [...allowedValues(world, before), ...names(world, before, locals)];
  return all.some(({ text, from }) => text === before.slice(from))
    ? []
    : all.slice(0, MOST_OFFERED);
}

/** The first name in an expression that the world does not have. Throws if it cannot be parsed. */
export function unknownName(world: World, source: string, locals: Term[] = []): string | undefined {
  // `it` and `outer` can be bound inside the expression itself, which is for lint to judge.
  const known = [...BUILT_IN_NAMES, 'it', 'outer', ...locals.map((term) => term.source)];
  return namesIn(parseExpression(source))
    .map(({ name }) => name)
    .find((name) => !findTarget(world, name) && !known.includes(splitPath(name)[0] ?? ''));
}
