import type { WidgetOf } from '$lib/engine/world/types';
import { variableName } from '$lib/engine/state/targets';

export function placesInRing(names: string[] = []): WidgetOf<'map'>['places'] {
  return names.map((name, i) => {
    const angle = (2 * Math.PI * i) / names.length;
    const [x, y] = [Math.round(50 + 38 * Math.sin(angle)), Math.round(50 - 38 * Math.cos(angle))];
    return { id: name, name: variableName(name), x, y, say: `I go to the ${name}.` };
  });
}
