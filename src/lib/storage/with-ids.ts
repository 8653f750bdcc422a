import type { AddOnUse } from '$lib/engine/world/types';
import type { Records, TableName } from './records';

/** New ids, by the old ones. */
export type NewIds = Record<'worlds' | 'personas' | 'rules', ReadonlyMap<string, string>>;

/** A world's own settings are named `KIND:ID`. */
export const worldOfSetting = (name: string): string | undefined =>
  /^(?!token-rates:)[^:]*:(.*)/s.exec(name)?.[1];

/** The setting that holds the add-ons of every new story. */
export const DEFAULT_ADD_ONS = 'defaultAddOns';

const renamed = (ids: ReadonlyMap<string, string>, id: string): string => ids.get(id) ?? id;

const ofWorld = <T extends { worldId: string }>(row: T, { worlds }: NewIds): T => ({
  ...row,
  worldId: renamed(worlds, row.worldId),
});

const usesWithIds = (uses: AddOnUse[], { worlds }: NewIds): AddOnUse[] =>
  uses.map((use) => (use.from ? { ...use, from: renamed(worlds, use.from) } : use));

const withAddOnIds = <T extends { addOns?: AddOnUse[] }>(holder: T, ids: NewIds): T =>
  Array.isArray(holder?.addOns) ? { ...holder, addOns: usesWithIds(holder.addOns, ids) } : holder;

const WITH_IDS: { [Name in TableName]?: (row: Records[Name], ids: NewIds) => Records[Name] } = {
  worldCards: (row, { worlds }) => ({
    ...row,
    id: renamed(worlds, row.id),
    ...(Array.isArray(row.uses) && { uses: row.uses.map((id) => renamed(worlds, id)) }),
  }),
  worlds: (row, ids) => ({
    ...row,
    id: renamed(ids.worlds, row.id),
    world: withAddOnIds(row.world, ids),
  }),
  worldVersions: ofWorld,
  assets: ofWorld,
  kept: ofWorld,
  stories: (row, ids) => ({
    ...withAddOnIds(ofWorld(row, ids), ids),
    ...(row.personaId && { personaId: renamed(ids.personas, row.personaId) }),
    ...(Array.isArray(row.rules) && { rules: row.rules.map((id) => renamed(ids.rules, id)) }),
  }),
  personas: (row, { personas }) => ({ ...row, id: renamed(personas, row.id) }),
  rules: (row, { rules }) => ({ ...row, id: renamed(rules, row.id) }),
  settings(row, ids) {
    if (row.name === DEFAULT_ADD_ONS && Array.isArray(row.value))
      return { ...row, value: usesWithIds(row.value, ids) };
    const { worlds } = ids;
    const id = worldOfSetting(row.name);
    return id ? { ...row, name: row.name.slice(0, -id.length) + renamed(worlds, id) } : row;
  },
};

/** A record with its own id, and those that it refers to, replaced. */
export function withIds<Name extends TableName>(
  table: Name,
  row: Records[Name],
  ids: NewIds,
): Records[Name] {
  return WITH_IDS[table]?.(row, ids) ?? row;
}
