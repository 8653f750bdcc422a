import { equal, isTable, nestsDeeperThan, own, type Json, type JsonTable } from '$lib/base/json';
import { LIMITS } from '$lib/base/limits';
import { shorten } from '$lib/base/text';
import { describePath } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import { validateWorld } from '$lib/engine/world/validate';
import { CUT_BY_COMMENT, readYaml } from '$lib/formats/yaml/read-yaml';
import type { Edit } from './calls';
import { DETAILS, isSingle, PARTS } from '../parts/table';
import { dataById, withChanges, type Address } from '../parts/changes';
import { ONLY } from '../parts/homes';

export class EditRefused extends Error {}

function refuse(reason: string): never {
  throw new EditRefused(reason);
}

const BARE: World = {
  taleloom: 1,
  id: 'bare',
  name: '',
  openings: [],
  entries: [],
  variables: {},
  behaviors: [],
};
export const addressOf = ({ kind, id }: Address): Address => ({
  kind,
  id: isSingle(kind) ? ONLY : id,
});

function fieldsOf(value: Json): JsonTable {
  const file = typeof value === 'string' ? readYaml(value) : undefined;
  if (file?.problems[0]) refuse(`Its value is not valid YAML or JSON. ${file.problems[0].message}`);
  if (file?.cutLines.length)
    refuse(`Line ${file.cutLines[0]} of its value is cut short. ${CUT_BY_COMMENT}.`);
  const fields = file ? file.data : value;
  if (nestsDeeperThan(fields, LIMITS.nesting)) refuse('Its value is nested too deeply.');
  return isTable(fields) ? fields : refuse('Its value must be an object of fields.');
}

function replaced(current: Json, find: string, replacement: string): Json {
  const text = isTable(current) ? current.text : current;
  if (typeof text !== 'string') refuse('It has no text. Use update.');
  const pieces = text.split(find);
  if (pieces.length !== 2)
    refuse(`"${shorten(find, 60)}" occurs ${pieces.length - 1} times in it, and must occur once.`);
  const next = pieces.join(replacement);
  return isTable(current) ? { ...current, text: next } : next;
}

/** Stories find their values by these, so no edit of a variable or of its fields drops one. */
function withFormerIds(next: JsonTable, old: JsonTable): JsonTable {
  const formerly = [...new Set([old.formerly ?? [], next.formerly ?? []].flat())];
  const result: JsonTable = old.formerly ? { ...next, formerly } : { ...next };
  for (const key of ['fields', 'rows']) {
    const [now, before] = [next[key], old.fields ?? old.rows];
    if (!isTable(now) || !isTable(before)) continue;
    const pairs = Object.entries(now).map(([id, field]) => {
      const was = own(before, id);
      return [id, isTable(field) && isTable(was) ? withFormerIds(field, was) : field];
    });
    result[key] = Object.fromEntries(pairs);
  }
  return result;
}

function wanted(edit: Edit, current: Json | undefined): Json | undefined {
  const { kind } = edit;
  if (current === undefined && edit.tool !== 'put' && !(edit.tool === 'update' && isSingle(kind)))
    refuse('There is no such item. Check its id, or add it with put.');
  if (edit.tool === 'delete') return kind === 'world' ? refuse('It cannot be removed.') : undefined;
  if (edit.tool === 'replace') return replaced(current ?? null, edit.find, edit.with);
  if (kind === 'file') return edit.value;
  const fields = fieldsOf(edit.value);
  const stray = Object.keys(fields).find((key) =>
    kind === 'world'
      ? ![...DETAILS, 'id', 'taleloom'].includes(key)
      : kind === 'ui' && key === 'files',
  );
  if (stray) refuse(`"${stray}" does not belong here. Send each item as its own put.`);
  // What another program left on an item is not the model's to lose.
  const old = isTable(current) ? current : {};
  const kept = edit.tool === 'update' || kind === 'world' ? old : old.extra && { extra: old.extra };
  const next = { ...(kept as JsonTable), ...fields };
  return kind === 'variable' ? withFormerIds(next, old) : next;
}

/** The item as the schema reads it. The address names it, whatever its fields say. */
function checked(address: Address, value: Json, current: Json | undefined): Json | undefined {
  const { kind, id } = address;
  let after = value;
  if (isTable(value) && !isSingle(kind)) {
    const { id: _, ...fields } = value;
    const identity: JsonTable =
      kind === 'test' ? { name: id } : { id: (isTable(current) && current.id) || id };
    after = PARTS[kind].form === 'table' ? fields : { ...identity, ...fields, ...identity };
  }
  const result = validateWorld(withChanges(BARE, [{ ...address, after }]));
  if (result.value) return [...dataById(result.value, kind).values()][0];
  const depth = kind === 'world' ? 0 : isSingle(kind) ? 1 : 2;
  const causes = result.problems.slice(0, 5).map(({ path = [], message }) => {
    const inside = describePath(path.slice(depth));
    return inside ? `${inside}: ${message}` : message;
  });
  return refuse(causes.join(' '));
}

/** Steps may be added at the end of a test. Anything else could weaken it. */
function onlyExtends(old: Json, next: Json | undefined): boolean {
  if (!isTable(old) || !isTable(next) || !Array.isArray(old.steps) || !Array.isArray(next.steps))
    return false;
  return equal(
    { ...old, name: '' },
    { ...next, name: '', steps: next.steps.slice(0, old.steps.length) },
  );
}

/** Applies one edit, or throws why not. `accepted` is the creator's world, whose tests are safe. */
export function applyEdit(world: World, edit: Edit, accepted: World): World {
  const address = addressOf(edit);
  const { kind, id } = address;
  if (!id && !isSingle(kind)) refuse('It needs an id.');
  const current = dataById(world, kind).get(id);
  const value = wanted(edit, current);
  const after = value === undefined ? undefined : checked(address, value, current);
  if (value !== undefined && after === undefined && !isSingle(kind)) refuse('This id is reserved.');
  const creators = kind === 'test' ? dataById(accepted, kind).get(id) : undefined;
  if (creators !== undefined && !onlyExtends(creators, after))
    refuse('Only the creator may change or remove this test.');
  return withChanges(world, [{ ...address, after }]);
}
