import { FORBIDDEN_KEYS, printValue, type Json, type JsonTable } from '$lib/base/json';
import { readNumber } from '$lib/base/read-value';
import { shorten } from '$lib/base/text';
import { readChange } from '../behaviors/effects/read-change';
import { allEffects } from '../behaviors/effects/table';
import { looseName } from '../expression/rows';
import { convert, TYPE_WORDS } from '../state/convert';
import { findTarget, variableName } from '../state/targets';
import { rowsTarget } from '../state/view';
import type { Step } from '../step/step';
import type { Action, Param, World } from '../world/types';
import { choicesOf, paramType, type ParamChoice } from './choices';

const LONGEST_NAME = 60;
/** The referee repeats the player's own words for a thing, and these come along. */
const ARTICLE = /^\s*(?:the|an?|my|some)\s+(?=\S)/i;

export interface ReadParams {
  /** As declared where they fit, and as given where they do not. */
  params: JsonTable;
  /** Those that were not given and have no default. */
  missing: string[];
  /** Why the first that does not fit is refused. */
  fault?: string;
}

const isBlank = (value: Json | undefined): value is undefined | null | '' =>
  value === undefined || value === null || (typeof value === 'string' && !value.trim());

function findChoice(choices: ParamChoice[], given: Json): ParamChoice | undefined {
  const [loose, number] = [looseName(printValue(given)), readNumber(given)];
  return (
    choices.find(({ value }) => value === given) ??
    choices.find(({ value }) =>
      typeof value === 'number' ? value === number : looseName(printValue(value)) === loose,
    ) ??
    choices.find(({ name }) => looseName(name) === loose)
  );
}

/** Whether the action takes the chosen thing out of the list, as selling does. */
function givesUp(world: World, { then }: Action, from: string): boolean {
  const list = rowsTarget(world, from)?.id;
  return allEffects(then).some((effect) => {
    const change = 'change' in effect ? readChange(world, effect.change) : undefined;
    return change?.op === 'delete' && findTarget(world, change.variable)?.id === list;
  });
}

function fit(
  step: Step,
  action: Action,
  [id, param]: [string, Param],
  given: Json,
  earlier: JsonTable,
): { value: Json } | string {
  const { from, name = variableName(id), min = -Infinity, max = Infinity } = param;
  const bare = printValue(given).replace(ARTICLE, '');
  const said = shorten(bare, LONGEST_NAME);
  const choices = choicesOf(step, param, earlier);
  if (choices) {
    const choice = findChoice(choices, given) ?? findChoice(choices, bare);
    if (choice) return choice;
    if (from === undefined) return `${name} cannot be ${said}.`;
    return givesUp(step.world, action, from)
      ? `You have no ${said}.`
      : `“${said}” is not one of the choices here.`;
  }
  const type = paramType(param);
  const value = convert(given, type);
  if (value === undefined || value === Infinity || value === -Infinity)
    return `${name} must be ${TYPE_WORDS[type]}.`;
  if (typeof value === 'number' && value < min) return `${name} must be at least ${min}.`;
  return typeof value === 'number' && value > max ? `${name} must be at most ${max}.` : { value };
}

/** Matches what was given to what the action declares, in any letter case. */
export function readParams(
  step: Step,
  action: Action | undefined,
  given: JsonTable = {},
): ReadParams {
  const left = new Map(Object.entries(given).filter(([key]) => !FORBIDDEN_KEYS.has(key)));
  const read: ReadParams = { params: {}, missing: [] };
  for (const declared of Object.entries(action?.params ?? {})) {
    const [id, { start }] = declared;
    const key = left.has(id)
      ? id
      : ([...left.keys()].find((other) => looseName(other) === looseName(id)) ?? id);
    const value = isBlank(left.get(key)) ? start : left.get(key);
    left.delete(key);
    if (value === undefined || !action) {
      read.missing.push(id);
      continue;
    }
    const fitted = fit(step, action, declared, value, read.params);
    if (typeof fitted === 'string') read.fault ??= fitted;
    read.params[id] = typeof fitted === 'string' ? value : fitted.value;
  }
  // The others come from form fields, where a number arrives as text.
  for (const [key, value] of left) read.params[key] = readNumber(value) ?? value;
  return read;
}
