import { evaluate } from '../expression/evaluate';
import { parseExpression } from '../expression/parse';
import { namesIn } from '../expression/syntax';
import { isTrue } from '../expression/values';
import { equal } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import type { World } from '../world/types';
import { fitValue } from '../state/convert';
import { write } from './gate';
import type { Step } from './step';
import { findTarget } from '../state/targets';

function idsReadBy(world: World, formula: string): string[] {
  try {
    return namesIn(parseExpression(formula)).flatMap(
      ({ name }) => findTarget(world, name)?.id ?? [],
    );
  } catch {
    // Evaluating it reports the error.
    return [];
  }
}

/** Formula variables with each after those it reads, and apart from them any that a cycle blocks. */
export const formulaOrder = memo((world: World): { order: string[]; cyclic: string[] } => {
  const waiting = new Map<string, Set<string>>();
  const readers = new Map<string, string[]>();
  for (const [id, { formula }] of Object.entries(world.variables)) {
    if (formula === undefined) continue;
    const needs = new Set(
      idsReadBy(world, formula).filter((other) => world.variables[other]?.formula !== undefined),
    );
    waiting.set(id, needs);
    for (const need of needs) readers.set(need, [...(readers.get(need) ?? []), id]);
  }
  const order = [...waiting].filter(([, needs]) => !needs.size).map(([id]) => id);
  for (const id of order) {
    waiting.delete(id);
    for (const reader of readers.get(id) ?? []) {
      const needs = waiting.get(reader);
      if (needs?.delete(id) && !needs.size) order.push(reader);
    }
  }
  return { order, cyclic: [...waiting.keys()] };
});

/** Brings every formula up to date. One that fails keeps its old value. */
export function runFormulas(step: Step): void {
  const { order, cyclic } = formulaOrder(step.world);
  if (cyclic.length) step.fault(`These formulas wait on a cycle: ${cyclic.join(', ')}.`);
  const scope = step.scope();
  for (const id of order) {
    const variable = step.world.variables[id];
    if (variable?.formula === undefined) continue;
    const result = evaluate(variable.formula, scope);
    if (result.error !== undefined) {
      step.fault(`The formula of ${id}: ${result.error}`);
      continue;
    }
    let { value } = result;
    if (variable.type === 'boolean') value = isTrue(value);
    else if (variable.type === 'number' && typeof value === 'boolean') value = Number(value);
    if (equal(fitValue(value, variable), step.state.variables[id])) continue;
    write(step, {
      source: 'formula',
      op: 'set',
      variable: id,
      path: [],
      value,
      text: variable.formula,
    });
  }
}
