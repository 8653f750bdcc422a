import type { Records, TableName } from './records';

/** New ids, by the old ones. */
export type NewIds = Record<'worlds' | 'personas' | 'rules', ReadonlyMap<string, string>>;

/** A world's own settings are named `KIND:ID`. */
export const worldOfSetting = (name: string): string | undefined =>
  /^(?!token-rates:)[^:]*:(.*)/s.exec(name)?.[1];

const renamed = (ids: ReadonlyMap<string, string>, id: string): string => ids.get(id) ?? id;

const ofWorld = <T extends { worldId: string }>(row: T, { worlds }: NewIds): T => ({
  ...row,
  worldId: renamed(worlds, row.worldId),
});

const WITH_IDS: { [Name in TableName]?: (row: Records[Name], ids: NewIds) => Records[Name] } = {
  worldCards: (row, { worlds }) => ({ ...row, id: renamed(worlds, row.id) }),
  worlds: (row, { worlds }) => ({ ...row, id: renamed(worlds, row.id) }),
  worldVersions: ofWorld,
  assets: ofWorld,
  kept: ofWorld,
  stories: (row, ids) => ({
    ...ofWorld(row, ids),
    ...(row.personaId && { personaId: renamed(ids.personas, row.personaId) }),
    ...(Array.isArray(row.rules) && { rules: row.rules.map((id) => renamed(ids.rules, id)) }),
  }),
  personas: (row, { personas }) => ({ ...row, id: renamed(personas, row.id) }),
  rules: (row, { rules }) => ({ ...row, id: renamed(rules, row.id) }),
  settings(row, { worlds }) {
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
