// Every declared value inside a variable, row by row.
import { isTable, own, type Json } from '$lib/base/json';
import { rowsOf, type It } from '../expression/rows';
import type { Field, World } from '../world/types';
import { isPrecise, variablesShownTo, type LiveVariable } from './access';
import { fieldsOf, hasParts, hasRows, rowField, someField } from './fields';
import type { GameState } from './game-state';
import { rangeOf } from './range';
import { holdsFor } from './view';

export interface Declared {
  variable: string;
  /** By each row's key or index, and by its id. */
  path: string[];
  named: string[];
  field: Field;
  value: Json;
  /** The record that holds it. */
  it?: It;
}

/** The values whose declaration passes `test`. `model` keeps only those that the model sees or writes. */
export function valuesIn(
  world: World,
  state: GameState,
  variable: string,
  test: (field: Field) => boolean,
  model?: 'sees' | 'writes',
): Declared[] {
  const found: Declared[] = [];
  const isOpen = (condition: string | undefined, it: It): boolean =>
    !model || holdsFor(condition, world, state, it);
  function visit(at: Declared): void {
    const { field, value, path, named } = at;
    if (model && (field.model === 'hidden' || (model === 'writes' && field.model === 'read')))
      return;
    if (test(field)) return void found.push(at);
    if (!hasParts(field)) return;
    if (hasRows(field)) {
      for (const row of rowsOf(value))
        if (isOpen(field.show, row))
          visit({
            variable,
            field: rowField(field),
            value: row.value,
            path: [...path, row.key],
            named: [...named, row.id],
          });
      return;
    }
    const it = { id: named.at(-1) ?? variable, value };
    for (const [key, inner] of fieldsOf(field)) {
      const item = isTable(value) ? own(value, key) : undefined;
      if (item !== undefined && someField(inner, test) && isOpen(inner.if, it))
        visit({
          variable,
          field: inner,
          value: item,
          it,
          path: [...path, key],
          named: [...named, key],
        });
    }
  }
  const field = own(world.variables, variable);
  if (field && someField(field, test))
    visit({ variable, field, value: state.variables[variable] ?? null, path: [], named: [] });
  return found;
}

/** What Precise tracking keeps now. A field's `id` is its whole path, and its range is worked out. */
export function preciseValues(world: World, state: GameState): (LiveVariable & { value: Json })[] {
  return variablesShownTo('model', world, state).flatMap(({ id, variable }) =>
    valuesIn(world, state, id, isPrecise, 'writes').map(({ named, field, value, it }) => ({
      id: [id, ...named].join('.'),
      variable: {
        ...field,
        ...rangeOf(field, world, state, it),
        behaviorRules: field.behaviorRules ?? variable.behaviorRules,
      },
      value,
    })),
  );
}
