// Walking into a record or its rows on the way to a write, and who may pass each step.
import { isContainer, isTable, own, type Json } from '$lib/base/json';
import { collect, findRow, rowAt, rowById, rowsOf, type It, type Row } from '../expression/rows';
import { quote } from '../expression/values';
import type { Step } from './step';
import type { Field } from '../world/types';
import { isPrecise } from '../state/access';
import { refuse } from '../state/apply';
import { isRecord, hasRows, rowField } from '../state/fields';
import type { GameState } from '../state/game-state';
import type { Operation, Write } from '../state/operation';
import { holdsFor, rowName } from '../state/view';

/** What binds the model's writes in one turn. */
export interface TurnBounds {
  /** The state that the prompt showed. Caps are measured from it. */
  shown: GameState;
  /** Precise tracking answered, so its variables are not the narrator's to write. */
  tracked: boolean;
}

/** What an operation did at one place. */
export type Effected = Omit<Write, 'variable' | 'source' | 'text'>;

/** One operation on its way through the gate. */
export interface Passage {
  step: Step;
  operation: Operation;
  bounds?: TurnBounds;
  byModel: boolean;
  effected: Effected[];
  /** Nothing can refuse it once its parts have passed, so rows may be changed where they lie. */
  isSure: boolean;
}

/** A variable, a row or a field. */
export interface Place {
  field: Field;
  path: string[];
  value: Json | undefined;
  /** What was here when the prompt was built. */
  shown: Json | undefined;
  /** What it goes by in its own expressions. */
  id: string;
  /** The record that holds it. */
  it?: It;
  /** The name of the row that it is in. */
  row?: string;
  /** It is part of a row that is being added. */
  isNew?: boolean;
}

const stateShown = ({ bounds, step }: Passage): GameState => bounds?.shown ?? step.state;

export function checkAccess({ operation: { source }, bounds, byModel }: Passage, at: Place): void {
  const { field, isNew } = at;
  if (field.formula !== undefined && source !== 'formula') refuse('a formula computes it');
  if (!byModel) return;
  if (field.model === 'hidden') refuse('it is hidden from the model');
  if (field.model === 'read') refuse('the model may only read it');
  if (source === 'tracking' && !isPrecise(field) && !isRecord(field) && !hasRows(field))
    refuse('it is not a precise variable');
  if (source === 'directive' && bounds?.tracked && isPrecise(field) && !isNew)
    refuse('Precise tracking keeps it', 'tracked');
}

function asShown({ shown }: Place, { key, id }: Row): Row | undefined {
  const inPlace = isContainer(shown) ? rowAt(shown, key) : undefined;
  return inPlace?.id === id ? inPlace : rowById(shown, id);
}

/** The model may write the rows that it was shown, and those that it has added since. */
function isOpenToModel(passage: Passage, at: Place, row: Row): boolean {
  const shown = asShown(at, row);
  return !shown || holdsFor(at.field.show, passage.step.world, stateShown(passage), shown);
}

/** The model counts and names rows among those that it sees. */
export function locateRow(passage: Passage, at: Place, written: string): Row | undefined {
  const { value, field } = at;
  if (!isContainer(value)) return undefined;
  if (passage.operation.isStoredPath) return rowAt(value, written);
  if (!passage.byModel || field.show === undefined) return findRow(value, written);
  const open = rowsOf(value).filter((row) => isOpenToModel(passage, at, row));
  const found = findRow(collect(value, open), written);
  if (found) return Array.isArray(value) ? open[+found.key] : found;
  return findRow(value, written);
}

export function enterRow(passage: Passage, at: Place, row: Row): Place {
  if (passage.byModel && !isOpenToModel(passage, at, row))
    refuse(`${quote(row.id)} is not in play`);
  return {
    field: rowField(at.field),
    path: [...at.path, row.id],
    value: row.value,
    shown: passage.bounds && asShown(at, row)?.value,
    id: row.id,
    row: rowName(row, at.field),
    isNew: at.isNew,
  };
}

export function fieldPlace(at: Place, key: string, field: Field): Place {
  const value = isTable(at.value) ? own(at.value, key) : undefined;
  const shown = isTable(at.shown) ? own(at.shown, key) : undefined;
  const it = { id: at.id, value: at.value ?? {} };
  return {
    field,
    path: [...at.path, key],
    value,
    shown,
    id: key,
    it,
    row: at.row,
    isNew: at.isNew,
  };
}

export function checkField(passage: Passage, record: Place, at: Place): void {
  checkAccess(passage, at);
  if (!passage.byModel) return;
  const it = { id: record.id, value: record.shown ?? record.value ?? {} };
  if (!holdsFor(at.field.if, passage.step.world, stateShown(passage), it))
    refuse('it is switched off');
}

/** Marks what happened since `from` as out of sight, if `condition` held neither before nor after. */
export function markOffstage(
  { step, effected }: Passage,
  from: number,
  condition: string | undefined,
  moments: It[],
): void {
  if (condition === undefined || effected.length === from) return;
  if (moments.some((it) => holdsFor(condition, step.world, step.state, it))) return;
  for (const part of from ? effected.slice(from) : effected) part.offstage = true;
}
