// A variable, its rows and their fields, as the player's screen shows them.
import { withCastNames } from '../state/player';
import { isContainer, isTable, own, type Json } from '$lib/base/json';
import { findRow, partOf, rowById, rowsOf, type It } from '../expression/rows';
import { declaredField, hasRows, isRecord, rowField } from '../state/fields';
import type { Range } from '../state/fit';
import type { GameState } from '../state/game-state';
import { rangeOf } from '../state/range';
import { variableName } from '../state/targets';
import { declarationOf, holdsFor, rowName, viewOf } from '../state/view';
import type { Field, Persona, World } from '../world/types';

export interface Sight {
  world: World;
  state: GameState;
  /** A card's keys may stand for the player's name. */
  persona?: Persona;
  /** Studio shows what is hidden, switched off and out of play too. */
  revealAll?: boolean;
}

/** `value` is whole, secrets included: print only what `seen`, `fieldsIn` or `rowsIn` gives. */
export interface Part extends It {
  variable: string;
  path: string[];
  name: string;
  field?: Field;
  range: Range;
}

function fieldPart({ world, state, persona }: Sight, parent: Part, key: string): Part {
  const [id, field] = (parent.field &&
    isRecord(parent.field) &&
    declaredField(parent.field, key)) || [key];
  return {
    variable: parent.variable,
    path: [...parent.path, id],
    id,
    name: withCastNames(variableName(id, field), { world, persona }),
    field,
    value: partOf(parent.value, id) ?? null,
    range: field ? rangeOf(field, world, state, parent) : {},
  };
}

function rowPart(sight: Sight, parent: Part, row: It & { key: string }): Part {
  const { variable, path, field, value } = parent;
  const key = rowById(value, row.id)?.key === row.key ? row.id : row.key;
  const declared = field && hasRows(field) ? rowField(field) : undefined;
  return {
    variable,
    path: [...path, key],
    id: row.id,
    name: withCastNames(rowName(row, field), sight),
    field: declared,
    value: row.value,
    range: {},
  };
}

export function partAt(sight: Sight, variable: string, path: string[] = []): Part {
  const { world, state } = sight;
  const field = declarationOf(world, variable);
  const whole: Part = {
    variable,
    path: [],
    id: variable,
    name: withCastNames(variableName(variable, field), sight),
    field,
    value: own(state.variables, variable) ?? null,
    range: field ? rangeOf(field, world, state) : {},
  };
  return path.reduce((parent, key) => {
    const row = parent.field && hasRows(parent.field) ? findRow(parent.value, key) : undefined;
    return row ? rowPart(sight, parent, row) : fieldPart(sight, parent, key);
  }, whole);
}

/** Its value without its secrets. `show` replaces the declaration's choice of rows. */
export function seen(sight: Sight, part: Part, show?: string): Json {
  const { world, state, revealAll } = sight;
  if (revealAll) return part.value;
  if (show === undefined || !isContainer(part.value))
    return part.field ? viewOf('player', world, state, part.field, part) : part.value;
  const rows = rowsIn(sight, part, show).map((row) => [row.id, seen(sight, row)] as const);
  return Array.isArray(part.value) ? rows.map(([, value]) => value) : Object.fromEntries(rows);
}

export function rowsIn(sight: Sight, part: Part, show = part.field?.show): Part[] {
  const { world, state, revealAll } = sight;
  return rowsOf(part.value)
    .filter((row) => revealAll || holdsFor(show, world, state, row))
    .map((row) => rowPart(sight, part, row));
}

/** A record's fields that the player may see: those `wanted` in that order, or else all. */
export function fieldsIn(sight: Sight, part: Part, wanted?: string[]): Part[] {
  const { value } = part;
  if (!isTable(value)) return [];
  return (wanted?.length ? wanted : Object.keys(value))
    .map((key) => fieldPart(sight, part, key))
    .filter(({ id }) => Object.hasOwn(value, id))
    .filter(
      ({ field }) =>
        sight.revealAll ||
        (field?.player !== 'hidden' && holdsFor(field?.if, sight.world, sight.state, part)),
    );
}
