// What the model and the player may each see of records and rows.
import { isContainer, isTable, own, type Json } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import { holds } from '../expression/evaluate';
import { parseExpression } from '../expression/parse';
import { collect, rowLocals, rowsOf, sourceOfRows, type It } from '../expression/rows';
import type { Field, World } from '../world/types';
import { fieldAt, fieldsAlong, hasParts, hasRows, isRecord, rowField } from './fields';
import type { GameState } from './game-state';
import type { Write } from './operation';
import { scopeOf } from './scope';
import { findTarget, variableName, type Target } from './targets';

export type Reader = 'model' | 'player';

export function holdsFor(
  condition: string | undefined,
  world: World,
  state: GameState,
  it: It,
): boolean {
  return condition === undefined || holds(condition, scopeOf(world, state, rowLocals(it)));
}

/** What a row of `rows` is called. A `name` that may be a secret is not used. */
export function rowName({ id, value }: It, rows?: Field): string {
  const { player, model, if: condition } = rows?.rows?.name ?? {};
  const isOpen = player !== 'hidden' && model !== 'hidden' && condition === undefined;
  const name = isOpen && isTable(value) ? value.name : undefined;
  return typeof name === 'string' && name ? name : variableName(id);
}

/** The variable or path that an expression takes its rows from, if it plainly names one. */
export function rowsTarget(world: World, source: string): Target | undefined {
  try {
    const { start, end, kind, ...node } = sourceOfRows(parseExpression(source));
    if ('name' in node && kind === 'name') return findTarget(world, node.name);
    return kind === 'member' ? findTarget(world, source.slice(start, end)) : undefined;
  } catch {
    // Evaluating it reports the error.
    return undefined;
  }
}

/** A formula that selects rows gives rows of the same kind, secrets included. */
const declarations = memo((world: World) => {
  const selected = Object.entries(world.variables).flatMap(([id, variable]) => {
    const { formula = '', type } = variable;
    const from = type === 'json' && /^\s*where\b/i.test(formula) && rowsTarget(world, formula);
    const rows = from && !hasParts(variable) && fieldAt(world, from.id, from.path)?.rows;
    return rows ? [[id, { ...variable, rows }] as const] : [];
  });
  return { ...world.variables, ...Object.fromEntries(selected) };
});

export function declarationOf(world: World, id: string): Field | undefined {
  return own(declarations(world), id);
}

/** A value without the fields hidden from this reader or switched off, and the rows out of play. */
export function viewOf(reader: Reader, world: World, state: GameState, field: Field, it: It): Json {
  const { value } = it;
  if (hasRows(field) && isContainer(value)) {
    const rows = rowsOf(value)
      .filter((row) => holdsFor(field.show, world, state, row))
      .map((row) => ({ ...row, value: viewOf(reader, world, state, rowField(field), row) }));
    return collect(value, rows);
  }
  if (!isRecord(field) || !isTable(value)) return value;
  const parts = Object.entries(value).flatMap(([id, item]) => {
    const inner = own(field.fields ?? {}, id);
    if (!inner) return [[id, item]];
    const isSeen = inner[reader] !== 'hidden' && holdsFor(inner.if, world, state, it);
    return isSeen ? [[id, viewOf(reader, world, state, inner, { id, value: item })]] : [];
  });
  return Object.fromEntries(parts) as Json;
}

/** A variable's value as this reader may see it. Whether it may see the variable at all is not asked. */
export function viewFor(reader: Reader, world: World, state: GameState, id: string): Json {
  const field = declarationOf(world, id);
  const value = state.variables[id] ?? null;
  return field ? viewOf(reader, world, state, field, { id, value }) : value;
}

/** Whether a write touched a hidden variable or field, or a row that was out of play. */
export function isSecret(
  world: World,
  { variable, path, offstage }: Pick<Write, 'variable' | 'path' | 'offstage'>,
  reader: Reader,
): boolean {
  return (
    offstage === true ||
    fieldsAlong(world, variable, path).some((field) => field[reader] === 'hidden')
  );
}
