// A playtest's moves name things as they were called when it was played.
import { renameInner } from '$lib/authoring/edit/inner';
import { renameItem } from '$lib/authoring/edit/rename';
import { own } from '$lib/base/json';
import { fieldsOf } from '$lib/engine/state/fields';
import type { Field, Script, World } from '$lib/engine/world/types';

type Rename = (world: World) => World;
type Fields = Record<string, Field>;

/** An undone rename is found too: then it is the old one that remembers the new id. */
function heirOf(id: string, before: Fields, after: Fields): string | undefined {
  if (Object.hasOwn(after, id)) return id;
  return Object.keys(after).find(
    (other) =>
      !Object.hasOwn(before, other) &&
      (after[other]?.formerly?.includes(id) || before[id]?.formerly?.includes(other)),
  );
}

function fieldRenames(before: Fields, after: Fields, path: string[] = []): Rename[] {
  return Object.entries(before).flatMap(([from, field]) => {
    const to = heirOf(from, before, after);
    const heir = to === undefined ? undefined : own(after, to);
    if (to === undefined || !heir || heir === field) return [];
    const [id = from, ...keys] = [...path, from];
    const rename: Rename = (world) =>
      keys.length
        ? renameInner(world, { kind: 'variable', id, keys }, to)
        : renameItem(world, 'variable', from, { id: to, name: heir.name ?? to });
    const [was, is] = [field, heir].map((each) => Object.fromEntries(fieldsOf(each)));
    return [...(to === from ? [] : [rename]), ...fieldRenames(was ?? {}, is ?? {}, [...path, to])];
  });
}

/** An action keeps no earlier id, so it is known by its place. */
function actionRenames({ actions: before = [] }: World, { actions: after = [] }: World): Rename[] {
  if (before.length !== after.length) return [];
  return before.flatMap(({ id: from }, i): Rename[] => {
    const { id = from, name = id } = after[i] ?? {};
    const isRenamed =
      !after.some((other) => other.id === from) && !before.some((other) => other.id === id);
    return isRenamed ? [(world) => renameItem(world, 'action', from, { id, name })] : [];
  });
}

/** What carries a script from one world's ids to the other's. Undefined if none has changed. */
export function renamerBetween(
  before: World,
  after: World,
): ((script: Script) => Script) | undefined {
  const renames = [
    ...fieldRenames(before.variables, after.variables),
    ...actionRenames(before, after),
  ];
  if (!renames.length) return undefined;
  return (script) =>
    renames.reduce<World>((world, rename) => rename(world), { ...before, tests: [script] })
      .tests?.[0] ?? script;
}
