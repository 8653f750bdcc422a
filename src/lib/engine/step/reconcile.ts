import {
  equal,
  isContainer,
  isTable,
  own,
  without,
  type Json,
  type JsonTable,
} from '$lib/base/json';
import { memo } from '$lib/base/memo';
import { collect, rowsOf } from '../expression/rows';
import { quote } from '../expression/values';
import type { Notice } from '../story/trace';
import type { Field, World } from '../world/types';
import { runFormulas } from './formulas';
import { Step } from './step';
import { hasParts, hasRows, isIdentity, rowField, someField } from '../state/fields';
import { fitValue, startingValue } from '../state/fit';
import type { GameState } from '../state/game-state';
import { withOwners } from '../state/owners';
import { variableName } from '../state/targets';

/** Where a value is: `path` with its rows' ids, and `kind` without them. Both are as it was stored. */
interface Spot {
  path: string;
  kind: string;
  /** The same under today's ids. */
  newKind: string;
}

const TOP: Spot = { path: '', kind: '', newKind: '' };

/** For a field with parts, the last value that needed no fitting. Most turns leave most tables alone. */
const lastFitting = new WeakMap<Field, Json>();

const hasFormerIds = memo((field: Field) =>
  someField(field, ({ formerly }) => Boolean(formerly?.length)),
);

/** Fits stored values to today's declarations, and loses none on the way. */
class Refitting {
  readonly renamed: Record<string, string>;
  readonly setAside: Record<string, Json>;
  /** The variables in which a value had to change. */
  readonly adjusted = new Set<string>();
  private variable = '';

  constructor(private readonly stored: GameState) {
    this.renamed = { ...stored.renamed };
    this.setAside = { ...stored.setAside };
  }

  /** The id under which a record holds a field: today's, a former one, or a later one since undone. */
  private storedAs(
    record: JsonTable,
    all: Record<string, Field>,
    id: string,
    at: Spot,
  ): string | undefined {
    if (Object.hasOwn(record, id)) return id;
    const names = new Set([id, ...(all[id]?.formerly ?? []).toReversed()]);
    for (const name of names) {
      if (Object.hasOwn(record, name) && !own(all, name)) return name;
      const heir = own(this.stored.renamed ?? {}, at.kind + name);
      if (heir !== undefined) names.add(heir);
    }
    return undefined;
  }

  private takeBack(path: string, field: Field): Json | undefined {
    const aside = own(this.setAside, path);
    const fitted = aside === undefined ? undefined : this.converted(aside, field);
    if (fitted !== undefined) Reflect.deleteProperty(this.setAside, path);
    return fitted;
  }

  private converted(stored: Json, field: Field): Json | undefined {
    const fitted = fitValue(stored, field);
    const losesShape = isContainer(startingValue(field)) && !isContainer(fitted);
    return losesShape ? undefined : fitted;
  }

  /** The declared fields of a record, or the world's variables. */
  fields(record: JsonTable, all: Record<string, Field>, at: Spot, isOpen = false): JsonTable {
    let result = record;
    const put = (id: string, value: Json): void => {
      if (result === record) result = { ...record };
      result[id] = value;
    };
    for (const id in all) {
      const field = all[id] as Field;
      if (at === TOP) this.variable = id;
      const from = this.storedAs(result, all, id, at);
      const before = from === undefined ? undefined : result[from];
      if (field.formerly) for (const name of field.formerly) this.renamed[at.newKind + name] = id;
      if (from !== undefined && from !== id) {
        // Left behind, the old id's value would come back stale if the rename were undone.
        result = without(result, from);
        this.renamed[at.newKind + from] = id;
      }
      const value =
        before === undefined
          ? (this.takeBack(at.path + id, field) ?? (isOpen ? undefined : startingValue(field)))
          : this.value(before, field, at, id, from ?? id);
      if (value !== undefined && value !== result[id]) put(id, value);
    }
    return result;
  }

  private record(stored: JsonTable, field: Field, at: Spot): JsonTable {
    const all = field.fields ?? {};
    let record = this.fields(stored, all, at, field.open);
    for (const key in record) {
      if (field.open || Object.hasOwn(all, key) || isIdentity(field, key)) continue;
      this.setAside[at.path + key] = record[key] ?? null;
      record = without(record, key);
    }
    return record;
  }

  private parts(stored: Json, field: Field, at: Spot): Json | undefined {
    if (!hasRows(field)) return isTable(stored) ? this.record(stored, field, at) : undefined;
    const rows = rowsOf(stored);
    if (!isContainer(stored) || !rows.every(({ value }) => isTable(value))) return undefined;
    const fitted = rows.map((row) => {
      const inRow = { path: `${at.path}${row.id}.`, kind: at.kind, newKind: at.newKind };
      const value = this.record(row.value as JsonTable, rowField(field), inRow);
      return value === row.value ? row : { ...row, value };
    });
    return fitted.every((row, i) => row === rows[i]) ? stored : collect(stored, fitted);
  }

  private value(stored: Json, field: Field, at: Spot, id: string, from: string): Json {
    if (hasParts(field)) {
      const isPlain = !this.stored.setAside && !this.stored.renamed && !hasFormerIds(field);
      if (isPlain && lastFitting.get(field) === stored) return stored;
      const inside = {
        path: `${at.path}${id}.`,
        kind: `${at.kind}${from}.`,
        newKind: `${at.newKind}${id}.`,
      };
      const fitted = this.parts(stored, field, inside);
      if (isPlain && fitted === stored) lastFitting.set(field, stored);
      if (fitted !== undefined) return fitted;
    }
    const isUntyped = field.type === 'json' && isContainer(stored) && !hasParts(field);
    let value = isUntyped ? fitValue(stored, field) : this.converted(stored, field);
    if (value !== undefined && equal(value, stored)) return stored;
    if (value === undefined) {
      value = this.takeBack(at.path + id, field) ?? startingValue(field);
      this.setAside[at.path + id] = stored;
    }
    if (field.formula === undefined) this.adjusted.add(this.variable);
    return value;
  }
}

function noticeOf(id: string, field: Field, before: Json | undefined, after: Json): Notice {
  const name = variableName(id, field);
  const change =
    hasParts(field) || before === undefined
      ? `some of ${name} was adjusted to fit`
      : `${name} was ${quote(before)} and is now ${quote(after)}`;
  const text =
    field.player === 'hidden'
      ? 'The world has changed, and a hidden value was adjusted to fit.'
      : `The world has changed: ${change}.`;
  return { text, style: 'info' };
}

/** A stored state as today's world reads it. What is stored is not rewritten. */
export function reconcile(world: World, given: GameState): { state: GameState; notices: Notice[] } {
  const stored = withOwners(world, given);
  const refitting = new Refitting(stored);
  const variables = refitting.fields(stored.variables, world.variables, TOP);
  const step = new Step({ world, path: [], now: 0 }, { ...stored, variables });
  const { renamed, setAside, adjusted } = refitting;
  if (Object.keys(renamed).length) step.state.renamed = renamed;
  if (stored.setAside || Object.keys(setAside).length) step.state.setAside = setAside;
  const notices = [...adjusted].map((id) => {
    const field = world.variables[id] as Field;
    const names = [id, ...(field.formerly ?? []).toReversed()];
    const before = names.map((name) => own(stored.variables, name)).find((it) => it !== undefined);
    return noticeOf(id, field, before, variables[id] ?? null);
  });
  runFormulas(step);
  return { state: step.state, notices };
}
