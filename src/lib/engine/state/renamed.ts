import { own } from '$lib/base/json';
import type { Field, World } from '../world/types';
import { fieldsOf, hasRows, rowField } from './fields';
import type { Directive } from './operation';

const heirOf = (all: [string, Field][], id: string): [string, Field] | undefined =>
  all.find(([key]) => key === id) ?? all.find(([, { formerly }]) => formerly?.includes(id));

/** A write that was stored before a variable or a field was renamed, under today's ids. */
export function asRenamed<Aimed extends Pick<Directive, 'variable' | 'path'>>(
  world: World,
  write: Aimed,
): Aimed {
  const declared = own(world.variables, write.variable);
  const [variable, root] = declared
    ? [write.variable, declared]
    : (heirOf(Object.entries(world.variables), write.variable) ?? []);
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
