import { rangeAt } from '../state/range';
import { evaluate, holds } from '../expression/evaluate';
import type { Json } from '$lib/base/json';
import { isVariableOn } from '../state/access';
import type { GameState } from '../state/game-state';
import { scopeOf } from '../state/scope';
import { findTarget, variableName, type Target } from '../state/targets';
import type { Widget, World } from '../world/types';

export type WidgetPlace = NonNullable<Widget['place']>;
export type WidgetOf<Type extends Widget['type']> = Extract<Widget, { type: Type }>;
export type Choice = WidgetOf<'buttons'>['choices'][number];

export interface ShownWidget<Type extends Widget['type'] = Widget['type']> {
  widget: WidgetOf<Type>;
  label: string;
  /** Null if it has no variable, or the path leads nowhere. */
  value: Json;
}

const targetOf = (world: World, widget: Widget): Target | undefined =>
  'variable' in widget && widget.variable ? findTarget(world, widget.variable) : undefined;

/** Pictures and maps only follow a value, so they may follow a secret one. */
const printsValue = ({ type }: Widget): boolean => !['picture', 'map', 'buttons'].includes(type);

export function readWidget(world: World, state: GameState, widget: Widget): ShownWidget {
  const target = targetOf(world, widget);
  const last = target?.path.at(-1);
  const named = target && (last ? variableName(last) : variableName(target.id, target.variable));
  const written = 'variable' in widget ? widget.variable : undefined;
  return {
    widget,
    label: widget.name ?? (printsValue(widget) ? (named ?? '') : ''),
    value: (written ? scopeOf(world, state).read(written) : null) ?? null,
  };
}

/** Why a widget is not drawn now. Undefined if it is. */
export function whyHidden(world: World, state: GameState, widget: Widget): string | undefined {
  if (!holds(widget.if, scopeOf(world, state))) return 'its condition is false';
  if (!printsValue(widget)) return undefined;
  const target = targetOf(world, widget);
  if (!target) return 'it has no variable';
  if (target.variable.player === 'hidden') return 'its variable is hidden from the player';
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
      const target = targetOf(world, widget);
      return printsValue(widget) && target && !target.path.length ? target.id : [];
    }),
  );
}

/** The actions that widgets run. One that `actions` does not list needs no button of its own. */
export function actionsInWidgets({ widgets = [] }: World): Set<string> {
  const pressed = widgets.flatMap((widget): { action?: string }[] => {
    if (widget.type === 'map') return widget.places;
    if (widget.type === 'buttons') return widget.choices;
    return widget.type === 'inventory' ? [widget] : [];
  });
  return new Set(pressed.flatMap(({ action }) => action ?? []));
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
