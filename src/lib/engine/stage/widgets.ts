import { rangeAt } from '../state/range';
import { evaluate, holds } from '../expression/evaluate';
import { isTable, type Json } from '$lib/base/json';
import { isVariableOn } from '../state/access';
import type { GameState } from '../state/game-state';
import { scopeOf } from '../state/scope';
import { findTarget, type Target } from '../state/targets';
import { fieldsAlong, hasRows } from '../state/fields';
import type { Choice, Widget, WidgetOf, World } from '../world/types';
import { fieldsIn, partAt, rowsIn, seen, type Part, type Sight } from './parts';
import { WIDGET_KINDS } from './widget-kinds';

export type WidgetPlace = NonNullable<Widget['place']>;

export interface ShownWidget<Type extends Widget['type'] = Widget['type']> {
  widget: WidgetOf<Type>;
  label: string;
  /** What the player may see of it. Null if it has no variable, or the path leads nowhere. */
  value: Json;
  part: Part;
}

const targetOf = (world: World, widget: Widget): Target | undefined =>
  'variable' in widget && widget.variable ? findTarget(world, widget.variable) : undefined;

const printsValue = ({ type }: Widget): boolean => WIDGET_KINDS[type].prints;

export function readWidget(
  world: World,
  state: GameState,
  widget: Widget,
  revealAll = false,
): ShownWidget {
  const sight = { world, state, revealAll };
  const target = targetOf(world, widget);
  const part = partAt(sight, target?.id ?? '', target?.path);
  const prints = printsValue(widget);
  return {
    widget,
    label: widget.name ?? (prints ? part.name : ''),
    value: prints ? seen(sight, part, 'show' in widget ? widget.show : undefined) : part.value,
    part,
  };
}

/** Whether a path leads through a field that is hidden or off, or through a row out of play. */
function isOutOfSight(sight: Sight, { id, path }: Target): boolean {
  return fieldsAlong(sight.world, id, path)
    .slice(0, -1)
    .some((field, i) => {
      const [parent, part] = [i, i + 1].map((end) => partAt(sight, id, path.slice(0, end))) as [
        Part,
        Part,
      ];
      const shown = hasRows(field) ? rowsIn(sight, parent) : fieldsIn(sight, parent);
      return !shown.some((other) => other.id === part.id);
    });
}

/** Why a widget is not drawn now. Undefined if it is. */
export function whyHidden(world: World, state: GameState, widget: Widget): string | undefined {
  if (!holds(widget.if, scopeOf(world, state))) return 'its condition is false';
  if (!printsValue(widget)) return undefined;
  const target = targetOf(world, widget);
  if (!target) return 'it has no variable';
  if (target.variable.player === 'hidden') return 'its variable is hidden from the player';
  if (isOutOfSight({ world, state }, target))
    return 'its field or row is out of the player’s sight';
  return isVariableOn(world, state, target.id) ? undefined : 'its variable is switched off';
}

export function widgetsAt(world: World, state: GameState, place: WidgetPlace): ShownWidget[] {
  return (world.widgets ?? [])
    .filter((widget) => (widget.place ?? 'panel') === place && !whyHidden(world, state, widget))
    .map((widget) => readWidget(world, state, widget));
}

/** The variables that widgets show whole, and that the plain list need not repeat. */
export function variablesInWidgets(world: World): Set<string> {
  return new Set(
    world.widgets?.flatMap((widget) => {
      const rows = 'from' in widget ? findTarget(world, widget.from ?? '') : undefined;
      const target = printsValue(widget) ? targetOf(world, widget) : rows;
      return target && !target.path.length ? target.id : [];
    }),
  );
}

/** The actions that widgets run. One that `actions` does not list needs no button of its own. */
export function actionsInWidgets({ widgets = [] }: World): Set<string> {
  // A widget names an action itself, or in the items of one of its lists.
  const pressed = widgets.flatMap((widget) =>
    [widget, ...Object.values(widget).filter(Array.isArray).flat()].filter(isTable),
  );
  return new Set(pressed.flatMap(({ action }) => (typeof action === 'string' ? action : [])));
}

const BAR_LENGTH = 100;

export function barRange(
  world: World,
  state: GameState,
  widget: WidgetOf<'bar'>,
): { min: number; max: number } {
  const target = targetOf(world, widget);
  const { min = 0, max = BAR_LENGTH } = target ? rangeAt(world, state, target.id, target.path) : {};
  const given = widget.max && evaluate(widget.max, scopeOf(world, state)).value;
  return { min, max: typeof given === 'number' ? given : max };
}

/** Whether the world's own condition on an action lets a widget run it now. */
export function isActionOpen(world: World, state: GameState, action: string | undefined): boolean {
  return holds(world.actions?.find(({ id }) => id === action)?.if, scopeOf(world, state));
}

export function shownChoices<Item extends Choice>(
  world: World,
  state: GameState,
  choices: Item[],
): Item[] {
  const scope = scopeOf(world, state);
  return choices.filter((choice) => holds(choice.if, scope));
}

/** Everything that can be pressed on a widget now. */
export function choicesOn(world: World, state: GameState, widget: Widget): Choice[] {
  const kind: (typeof WIDGET_KINDS)[Widget['type']] = WIDGET_KINDS[widget.type];
  const choices = kind.choices?.(
    widget as never,
    { world, state },
    readWidget(world, state, widget).part,
  );
  return shownChoices(world, state, choices ?? []);
}
