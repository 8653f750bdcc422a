import { freeId } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';
import { findPart, partsOf, partsOfKind } from '../parts/parts';
import { fieldOf, problem, fixSetting, type LintProblem } from './finding';

export function duplicateIds(world: World): LintProblem[] {
  return partsOf(world)
    .filter((part) => findPart(world, part) !== part)
    .map((part) => {
      const { kind, id } = part;
      const place = fieldOf(part, 'id');
      const message = `An earlier ${kind} also has the id "${id}", and stories cannot tell the two apart. Give this one another id or name.`;
      return problem('duplicate-id', place, message, {
        label: 'Give it its own id',
        apply: (now) =>
          fixSetting(
            '',
            place.path,
            freeId(id, new Set(partsOfKind(now, kind).map((it) => it.id))),
          ).apply(now),
      });
    });
}
