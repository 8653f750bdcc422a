// What a parameter may be.
import { isContainer, type Json, type JsonTable } from '$lib/base/json';
import { evaluate, evaluateSyntax } from '../expression/evaluate';
import { parseExpression } from '../expression/parse';
import { keysOf, rowsOf, sourceOfRows } from '../expression/rows';
import { variableName } from '../state/targets';
import { rowName, type Reader } from '../state/view';
import { seenBy } from '../step/seen';
import type { Step } from '../step/step';
import type { Param } from '../world/types';

export interface ParamChoice {
  value: Json;
  name: string;
}

/** A parameter, as a form or the referee asks for it. */
export interface Ask extends Pick<Param, 'means' | 'min' | 'max' | 'start'> {
  id: string;
  name: string;
  type: NonNullable<Param['type']>;
  /** Absent if any value of its type will do, or if its choices are a secret. */
  choices?: ParamChoice[];
}

export function paramType({ type, min, max, options, start }: Param): Ask['type'] {
  const sample = typeof (min ?? max ?? options?.[0] ?? start);
  return type ?? (sample === 'number' || sample === 'boolean' ? sample : 'string');
}

/** Undefined if it has no list of them. `earlier` are the parameters before it, which `from` may read. */
export function choicesOf(
  step: Step,
  { from, options }: Param,
  earlier: JsonTable,
): ParamChoice[] | undefined {
  if (from === undefined)
    return options?.map((value) => ({
      value,
      name: typeof value === 'string' ? variableName(value) : String(value),
    }));
  const { value: rows, error } = evaluate(from, step.scope({ param: earlier }));
  if (!isContainer(rows)) step.fault(`${from}: ${error ?? 'It is not a list or table.'}`);
  const values = keysOf(rows);
  const choices = rowsOf(rows).map((row, i) => ({ value: values[i] ?? null, name: rowName(row) }));
  return [...new Map(choices.map((choice) => [choice.value, choice])).values()];
}

function choicesShownTo(
  reader: Reader,
  step: Step,
  param: Param,
  earlier: JsonTable,
): ParamChoice[] | undefined {
  const { from } = param;
  if (from === undefined) return choicesOf(step, param, earlier);
  if (evaluate(from, step.scope({ param: earlier })).error !== undefined) return undefined;
  const scope = seenBy(reader, step).scope({ param: earlier });
  const { value: rows } = evaluateSyntax(sourceOfRows(parseExpression(from)), scope);
  if (!isContainer(rows)) return undefined;
  const isSeen = new Set(keysOf(rows));
  return choicesOf(step, param, earlier)?.filter(({ value }) => isSeen.has(value));
}

export function askFor(
  reader: Reader,
  step: Step,
  id: string,
  param: Param,
  earlier: JsonTable = {},
): Ask {
  const { name = variableName(id), means, min, max, start } = param;
  const choices = choicesShownTo(reader, step, param, earlier);
  return { id, name, type: paramType(param), means, min, max, start, choices };
}
