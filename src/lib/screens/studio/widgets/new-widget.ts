import { variablesInWidgets } from '$lib/engine/stage/widgets';
import { variableName } from '$lib/engine/state/targets';
import type { VariableType, Widget, World } from '$lib/engine/world/types';
import { newItemId } from '../fields/card';

export const WIDGET_NAMES: Record<Widget['type'], string> = {
  bar: 'Bar',
  value: 'Value',
  badge: 'Switch badge',
  inventory: 'Inventory grid',
  table: 'Table',
  roster: 'Roster',
  shop: 'Shop',
  picture: 'Picture by state',
  map: 'Map',
  buttons: 'Buttons',
};

/** The kinds of variable that each widget can show, the best first. */
export const FITTING: Record<Widget['type'], VariableType[]> = {
  bar: ['number', 'json'],
  value: ['string', 'number', 'boolean', 'json'],
  badge: ['boolean', 'json'],
  inventory: ['json', 'string'],
  table: ['json'],
  roster: ['json'],
  shop: ['json'],
  picture: ['string', 'boolean', 'number', 'json'],
  map: ['string', 'json'],
  buttons: [],
};

/** A widget that already shows something: the first fitting variable that has no widget yet. */
export function newWidget(world: World, type: Widget['type']): Widget {
  const fitting = FITTING[type].flatMap((wanted) =>
    Object.entries(world.variables).filter(
      ([, each]) => each.type === wanted && each.player !== 'hidden',
    ),
  );
  const drawn = variablesInWidgets(world);
  const wantsOptions = type === 'map' || type === 'picture';
  const [variable, declared] =
    fitting.find(([each, { options }]) => (wantsOptions ? options : !drawn.has(each))) ??
    fitting[0] ??
    [];
  const id = newItemId(`${variable ?? ''} ${type}`, world.widgets);
  if (type === 'buttons')
    return {
      id,
      type,
      place: 'composer',
      choices: [{ name: 'Look around', say: 'I look around.' }],
    };
  const bound = variable === undefined ? {} : { variable };
  if (type === 'picture') return { id, type, ...bound };
  if (type !== 'map') return { id, type, variable: variable ?? '' };
  const places = (declared?.options ?? []).map((name, i, all) => {
    const angle = (2 * Math.PI * i) / all.length;
    const [x, y] = [Math.round(50 + 38 * Math.sin(angle)), Math.round(50 - 38 * Math.cos(angle))];
    return { id: name, name: variableName(name), x, y, say: `I go to the ${name}.` };
  });
  return { id, type, ...bound, places };
}
