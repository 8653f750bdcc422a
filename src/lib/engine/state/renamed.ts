import { own } from '$lib/base/json';
import type { Field, World } from '../world/types';
import { fieldsOf, hasRows, rowField } from './fields';
import type { GameState } from './game-state';
import type { Directive } from './operation';

/**
 * A write that was stored before a variable or a field was renamed, under today's ids.
 * Only the story's `renamed` knows of a rename that was later undone.
 */
export function asRenamed<Aimed extends Pick<Directive, 'variable' | 'path'>>(
  world: World,
  write: Aimed,
  renamed: GameState['renamed'] = {},
): Aimed {
  let kind = '';
  function laterIds(id: string): Set<string> {
    const ids = new Set([id]);
    for (const known of ids) ids.add(own(renamed, kind + known) ?? known);
    return ids;
  }
  function heirOf(all: readonly [string, Field][], id: string): [string, Field] | undefined {
    const heir =
      all.find(([key]) => key === id) ??
      all.find(([, { formerly }]) => formerly?.includes(id)) ??
      all.find(([key]) => laterIds(key).has(id));
    kind += `${id}.`;
    return heir;
  }

  const declared = own(world.variables, write.variable);
  const candidates: [string, Field][] = declared
    ? [[write.variable, declared]]
    : Object.entries(world.variables);
  const [variable, root] = heirOf(candidates, write.variable) ?? [];
  let field: Field | undefined = root;
  const path = write.path.map((key) => {
    const [id = key, inner] =
      field && hasRows(field)
        ? [key, rowField(field)]
        : (heirOf(field ? fieldsOf(field) : [], key) ?? []);
    field = inner;
    return id;
  });
  return variable === undefined ? write : { ...write, variable, path };
}
