// The rows of an `each`, and where each is stored, so that a rule can watch it and write to it.
import { isContainer, own, printValue, type Json, type JsonTable } from '$lib/base/json';
import { evaluate, evaluateSyntax, type Scope } from '../expression/evaluate';
import { parseExpression } from '../expression/parse';
import { itemId, partOf, rowById, sourceOfRows, type It } from '../expression/rows';
import type { Syntax } from '../expression/syntax';
import { findTarget } from '../state/targets';
import type { Values } from './events';
import type { Step } from './step';

interface Home {
  variable: string;
  path: string[];
}

export interface EachRow extends It {
  /** Tells it from the others, even from one with the same name. */
  mark: string;
  /** The list or table that holds it. Absent if the rows were computed. */
  home?: Home;
  /** Where it last was, in a list whose ids do not tell its rows apart. */
  index?: number;
}

function homeOf(step: Step, written: Syntax, scope: Scope, hops = 0): Home | undefined {
  const node = sourceOfRows(written);
  if (node.kind === 'member') {
    const home = homeOf(step, node.object, scope, hops);
    const { value } = evaluateSyntax(node.key, scope);
    return home && value !== undefined
      ? { ...home, path: [...home.path, printValue(value)] }
      : undefined;
  }
  const target = node.kind === 'name' ? findTarget(step.world, node.name) : undefined;
  const formula = target?.path.length === 0 ? target.variable.formula : undefined;
  // A formula that selects rows stands for the rows that it selects.
  if (formula && /^\s*where\s*\(.*\)\s*$/is.test(formula) && hops < 8) {
    const { error } = evaluate(formula, scope);
    if (error === undefined) return homeOf(step, parseExpression(formula), scope, hops + 1);
  }
  return target && { variable: target.id, path: target.path };
}

const rowsAt = ({ variables }: Values, { variable, path }: Home): Json | undefined =>
  path.reduce(partOf, own(variables, variable));

export function eachRow(step: Step, source: string, locals: JsonTable): EachRow[] {
  const rows = step.rows(source, locals);
  if (!rows.length) return [];
  const syntax = parseExpression(source);
  const isKeys = syntax.kind === 'call' && syntax.name === 'keys';
  const home = isKeys ? undefined : homeOf(step, syntax, step.scope(locals));
  const all = home && rowsAt(step.state, home);
  if (!Array.isArray(all))
    return rows.map(({ id, key, value }) => ({ id, value, home, mark: key }));
  const ids = all.map(itemId);
  const shared = new Set(
    ids.filter((id, i) => id === undefined || rowById(all, id)?.key !== String(i)),
  );
  let index = -1;
  return rows.map(({ id, value }) => {
    index = all.indexOf(value, index + 1);
    return shared.has(ids[index])
      ? { id, value, home, index, mark: `${id}#${index}` }
      : { id, value, home, mark: id };
  });
}

/** What a path calls the row in these values, and what it holds there. Undefined if it is not there. */
export function findEachRow(
  values: Values,
  row: EachRow,
): { key: string; value: Json } | undefined {
  const all = row.home && rowsAt(values, row.home);
  if (!isContainer(all)) return undefined;
  if (row.index === undefined || !Array.isArray(all)) {
    const found = rowById(all, row.id);
    return found && { key: row.id, value: found.value };
  }
  const moved = all[row.index] === row.value ? row.index : all.indexOf(row.value);
  const index = moved < 0 ? row.index : moved;
  const value = all[index];
  return value !== undefined && itemId(value) === itemId(row.value)
    ? { key: String(index), value }
    : undefined;
}
