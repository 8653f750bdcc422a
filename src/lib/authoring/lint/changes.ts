import { memo } from '$lib/base/memo';
import type { Change, World } from '$lib/engine/world/types';
import { changeIn } from '../kinds/change';
import { collectFrom } from '../references/mentions';
import { namesReadIn } from '../references/read-world';
import type { ValueShape } from '../references/reading';
import type { FieldPlace } from './finding';

export interface PlacedChange extends FieldPlace {
  change: Change;
  /** Of its target. */
  shape: ValueShape;
}

/** Every `change` of every behavior and action, at any depth. */
export const changesOf = memo((world: World): PlacedChange[] => {
  const shapes = new Map(
    [...namesReadIn(world).targets].map(([{ path }, shape]) => [path.join(), shape]),
  );
  return collectFrom(world).effects.flatMap(({ effect, part, path: at }) => {
    if (!('change' in effect)) return [];
    const path = [...at, 'change'];
    const shape = shapes.get(path.join()) ?? shapes.get([...path, 'variable'].join()) ?? {};
    return { part, path, shape, change: changeIn(world, part, effect.change) };
  });
});
