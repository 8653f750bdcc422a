import type { Evaluated, Scope } from '../expression/evaluate';
import { parseExpression } from '../expression/parse';
import { namesIn } from '../expression/syntax';
import { rowLocals, type It } from '../expression/rows';
import { equal, type Json } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import type { Field, World } from '../world/types';
import { write } from './gate';
import type { Step } from './step';
import { valuesIn, type Declared } from '../state/declared';
import { someField } from '../state/fields';
import { fitValue, withinRange } from '../state/fit';
import { computeFormula, hasMovingRange, rangeOf } from '../state/range';
import { findTarget } from '../state/targets';

type Located = Pick<Declared, 'variable' | 'path' | 'value'>;

export function idsReadBy(world: World, formula: string): string[] {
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

const lastRuns = new WeakMap<Field, { read: [string, Json | undefined][]; result: Evaluated }>();

/** Formulas run after every batch. One over many rows is not worked out again while what it read is the same. */
function computeOnce(formula: string, field: Field, scope: Scope): Evaluated {
  const last = lastRuns.get(field);
  if (last?.read.every((each) => scope.read(each[0]) === each[1])) return last.result;
  const read = new Map<string, Json | undefined>();
  const result = computeFormula(formula, field, {
    read: (name) => (read.has(name) ? read : read.set(name, scope.read(name))).get(name),
  });
  lastRuns.set(field, { read: [...read], result });
  return result;
}

function writeFormula(step: Step, formula: string, field: Field, at: Located, it?: It): boolean {
  const result = it
    ? computeFormula(formula, field, step.scope(rowLocals(it)))
    : computeOnce(formula, field, step.scope());
  if (result.error !== undefined) {
    step.fault(`The formula of ${[at.variable, ...at.path.slice(-1)].join('.')}: ${result.error}`);
    return false;
  }
  const fitted = fitValue(result.value, field);
  const range = rangeOf(field, step.world, step.state, it);
  if (equal(typeof fitted === 'number' ? withinRange(fitted, range) : fitted, at.value))
    return false;
  return settle(step, at, result.value, formula);
}

function settle(step: Step, { variable, path }: Located, value: Json, text: string): boolean {
  return write(step, {
    source: 'formula',
    op: 'set',
    variable,
    path,
    value,
    text,
    isStoredPath: true,
  }).moved;
}

const hasFormula = ({ formula }: Field): boolean => formula !== undefined;

/** The variables with a formula in a field, and those with a range that can move. */
const computedInside = memo(({ variables }: World) => {
  const written = Object.entries(variables).filter(([, variable]) => !hasFormula(variable));
  const having = (test: (field: Field) => boolean): string[] =>
    written.flatMap(([id, variable]) => (someField(variable, test) ? id : []));
  return { formulas: having(hasFormula), ranges: having(hasMovingRange) };
});

function runVariableFormulas(step: Step): void {
  for (const variable of formulaOrder(step.world).order) {
    const field = step.world.variables[variable];
    const value = step.state.variables[variable] ?? null;
    if (field?.formula !== undefined)
      writeFormula(step, field.formula, field, { variable, path: [], value });
  }
}

/** True if any moved. */
function runFieldFormulas(step: Step): boolean {
  const { formulas } = computedInside(step.world);
  if (!formulas.length) return false;
  const values = formulas.flatMap((id) => valuesIn(step.world, step.state, id, hasFormula));
  const moved = step.inBulk(() =>
    values.map((at) => writeFormula(step, at.field.formula ?? '', at.field, at, at.it)),
  );
  return moved.includes(true);
}

/** A range that has moved takes its number with it. True if any moved. */
function holdRanges(step: Step): boolean {
  const { world, state } = step;
  const { ranges } = computedInside(world);
  if (!ranges.length) return false;
  const values = ranges.flatMap((id) => valuesIn(world, state, id, hasMovingRange));
  const isOutside = ({ value, field, it }: Declared): boolean =>
    value !== withinRange(Number(value), rangeOf(field, world, state, it));
  const moved = step.inBulk(() =>
    values.map((at) => isOutside(at) && settle(step, at, at.value, 'its range')),
  );
  return moved.includes(true);
}

const MOST_PASSES = 10;

/** Brings every formula up to date, and every number into its range. A formula that fails keeps its old value. */
export function runFormulas(step: Step): void {
  const { cyclic } = formulaOrder(step.world);
  if (cyclic.length) step.fault(`These formulas wait on a cycle: ${cyclic.join(', ')}.`);
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    runVariableFormulas(step);
    // Ranges come last, so that none cuts a number down by a formula that is out of date.
    if (!runFieldFormulas(step) && !holdRanges(step)) return;
  }
  step.fault('The formulas and ranges of some fields keep changing one another.');
}
