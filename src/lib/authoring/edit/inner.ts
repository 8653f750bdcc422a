// Renames and removes what is declared inside a part: a variable's fields, and an action's parameters.
import { looseName } from '$lib/engine/expression/rows';
import { FORBIDDEN_KEYS } from '$lib/base/json';
import type { ProblemPath } from '$lib/engine/world/problem';
import type { Field, Param, World } from '$lib/engine/world/types';
import { findPart } from '../parts/parts';
import { namesReadIn } from '../references/read-world';
import type { InnerRef, Naming } from '../references/reading';
import { namingsOf } from '../references/references';
import { patched } from './fields';
import { formerIds, respelt } from './rename';
import { removal, rewritten, type Rewrite } from './rewrite';

interface Declaration {
  key: string;
  path: ProblemPath;
  siblings: Record<string, Param | Field>;
}

function declarationAt(world: World, { kind, id, keys = [] }: InnerRef): Declaration | undefined {
  const [part, key] = [findPart(world, { kind, id }), keys.at(-1)];
  if (!part || key === undefined) return undefined;
  if (part.kind === 'action')
    return { key, path: [...part.path, 'params', key], siblings: part.data.params ?? {} };
  let [field, siblings]: [Field | undefined, Record<string, Field>] = [world.variables[id], {}];
  const path = [...part.path];
  for (const each of keys) {
    path.push(field?.rows ? 'rows' : 'fields', each);
    siblings = field?.rows ?? field?.fields ?? {};
    field = siblings[each];
  }
  return field && { key, path, siblings };
}

/** Why a field or a parameter cannot take an id, if it cannot. */
export function innerFault(world: World, ref: InnerRef, id: string): string | undefined {
  const { key, siblings = {} } = declarationAt(world, ref) ?? {};
  if (id === key) return undefined;
  if (!/^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u.test(id))
    return 'Use only letters, digits and _ in an id, and no digit first.';
  if (FORBIDDEN_KEYS.has(id) || (ref.kind === 'variable' && id === 'id'))
    return `“${id}” is a built-in name.`;
  const others = Object.entries(siblings).filter(([other]) => other !== key);
  if (others.some(([other]) => looseName(other) === looseName(id)))
    return `Another ${ref.kind === 'action' ? 'parameter' : 'field'} already goes by “${id}”.`;
  const [heir] =
    others.find(([, other]) => 'formerly' in other && other.formerly?.includes(id)) ?? [];
  return heir && `Stories still keep the value of ${heir} under “${id}”.`;
}

/** Rewrites all that names it, the rows' starting values included. Stories keep their values. */
export function renameInner(world: World, ref: InnerRef, id: string): World {
  const { key = id, path = [] } = declarationAt(world, ref) ?? {};
  if (key === id) return world;
  const remember = (old: unknown): Field =>
    patched(old as Field, { formerly: formerIds(old as Field, key, id) });
  return rewritten(world, [
    ...namingsOf(world, ref).map((naming) => respelt(naming, id)),
    { path, isKey: true, start: 0, end: key.length, text: id },
    ...(ref.kind === 'variable' ? [{ path, edit: remember }] : []),
  ]);
}

/** What exists only for the sake of a field: a value for it, its column, or a change to it. */
function dependent(world: World, { mention, path, isKey, use }: Naming): Rewrite[] {
  if (isKey || mention.form === 'column') return [removal(path)];
  if (use !== 'writes' || !namesReadIn(world).targets.has(mention)) return [];
  if (path.at(-2) === 'variables') return [removal(path)];
  const effect = path.lastIndexOf('change');
  return effect < 0 || path.at(-1) === 'history' ? [] : [removal(path.slice(0, effect))];
}

/** Expressions and text that read it stay, for lint to point at. */
export function removeInner(world: World, ref: InnerRef): World {
  const declared = declarationAt(world, ref);
  if (!declared) return world;
  return rewritten(world, [
    ...namingsOf(world, ref).flatMap((it) => dependent(world, it)),
    removal(declared.path),
  ]);
}
