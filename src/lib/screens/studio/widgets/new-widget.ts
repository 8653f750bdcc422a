import { variablesInWidgets } from '$lib/engine/stage/widgets';
import type { Widget, World } from '$lib/engine/world/types';
import { newItemId } from '../fields/card';
import { WIDGET_EDITORS } from './table';

/** A widget that already shows something: the first fitting variable that has no widget yet. */
export function newWidget(world: World, type: Widget['type']): Widget {
  const { fits, prefers, optional, blank } = WIDGET_EDITORS[type];
  const fitting = fits.flatMap((wanted) =>
    Object.entries(world.variables).filter(
      ([, each]) => each.type === wanted && each.player !== 'hidden',
    ),
  );
  const drawn = variablesInWidgets(world);
  const [variable, field] =
    fitting.find(([id, each]) => (prefers ? prefers(each) : !drawn.has(id))) ?? fitting[0] ?? [];
  const isUnbound = variable === undefined && (optional || !fits.length);
  return {
    id: newItemId(`${variable ?? ''} ${type}`, world.widgets),
    type,
    ...(!isUnbound && { variable: variable ?? '' }),
    ...blank?.(field),
  } as Widget;
}
