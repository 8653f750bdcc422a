import { findRow } from '../expression/rows';
import { variablesShownTo } from '../state/access';
import { fieldsOf } from '../state/fields';
import type { Widget } from '../world/types';
import { foundCondition } from './map';
import type { Part, Sight } from './parts';
import { actionOnExits, actionsOnRows } from './row-choices';
import { isCount } from './row-face';

/** How a variable's rows are drawn when the world has no widget for them: by the fields that they have. */
export function usualWidget({ world, state, revealAll }: Sight, part: Part): Widget {
  const { variable, field, value } = part;
  const keys = (field ? fieldsOf(field) : []).map(([key]) => key);
  const actions = actionsOnRows(world, part);
  const common = { id: variable, name: '', variable };
  if (revealAll) return { ...common, type: 'roster', buttons: [] };
  if (keys.includes('exits') || (keys.includes('x') && keys.includes('y'))) {
    const here = variablesShownTo('player', world, state).find(
      ({ id, variable: { type } }) =>
        type === 'string' && findRow(value, String(state.variables[id])),
    );
    const action = actionOnExits(world, variable) ?? actions[0];
    return {
      ...common,
      type: 'map',
      places: [],
      from: variable,
      variable: here?.id,
      action: action?.id,
    };
  }
  if (keys.includes('price')) return { ...common, type: 'shop' };
  return { ...common, type: keys.some(isCount) && !actions.length ? 'inventory' : 'roster' };
}

/** Which of a variable's rows the player has been shown, by a widget or with none. */
export function shownCondition({ world }: Sight, part: Part): string | undefined {
  const written = [part.variable, ...part.path].join('.');
  const widgets = (world.widgets ?? []).filter((widget) =>
    'from' in widget
      ? widget.from === written
      : 'variable' in widget && widget.variable === written,
  );
  const chosen = widgets.flatMap((widget) =>
    'show' in widget && widget.show ? `(${widget.show})` : [],
  );
  return chosen.length ? chosen.join(' or ') : (part.field?.show ?? foundCondition(part));
}
