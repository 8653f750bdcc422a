// What the engine knows of each kind of widget. How one is drawn is in components/widgets.
import { slug } from '$lib/base/text';
import { findTarget } from '../state/targets';
import type { Choice, Widget, WidgetOf } from '../world/types';
import { inventoryOf } from './collections';
import { chartOf, type Chart } from './map';
import { partAt, rowsIn, seen, type Part, type Sight } from './parts';
import { actionsOnRows, choiceFor, rowChoices } from './row-choices';

interface WidgetKind<Type extends Widget['type']> {
  /** It prints its variable. A picture or a map only follows one, so it may follow a secret. */
  prints: boolean;
  /** What can be pressed on it now, before each choice's own `if`. `part` is its variable. */
  choices?(widget: WidgetOf<Type>, sight: Sight, part: Part): Choice[];
}

type RowsWidget = WidgetOf<'roster' | 'shop'>;

export function buttonsOn(
  { buttons }: RowsWidget,
  sight: Sight,
  part: Part,
): (row: Part) => Choice[] {
  return rowChoices(sight, buttons ?? actionsOnRows(sight.world, part).map(choiceFor));
}

const onRows = (widget: RowsWidget, sight: Sight, part: Part): Choice[] =>
  rowsIn(sight, part, widget.show).flatMap(buttonsOn(widget, sight, part));

export function itemChoice(
  { action }: WidgetOf<'inventory'>,
  sight: Sight,
  part: Part,
): (id: string) => Choice | undefined {
  const choices = rowChoices(sight, action ? [{ name: '{{it.id}}', action }] : []);
  return (id) => choices({ ...part, id })[0];
}

export const placeChoice = (place: WidgetOf<'map'>['places'][number]): Choice => ({
  ...place,
  params: { place: place.id ?? slug(place.name), ...place.params },
});

/** A map's rows as places, and what pressing each does. */
export function mapOfRows(
  { from = '', show, file, action }: WidgetOf<'map'>,
  sight: Sight,
  here: Part,
): Chart & { choiceAt: (row: Part) => Choice | undefined } {
  const target = findTarget(sight.world, from);
  const rows = partAt(sight, target?.id ?? '', target?.path);
  const choices = rowChoices(sight, action ? [{ name: '{{it.id}}', action }] : [], 'place');
  return {
    ...chartOf(sight, rows, here.value, { show, isOverPicture: Boolean(file) }),
    choiceAt: (row) => choices(row)[0],
  };
}

export const WIDGET_KINDS: { [Type in Widget['type']]: WidgetKind<Type> } = {
  bar: { prints: true },
  value: { prints: true },
  badge: { prints: true },
  inventory: {
    prints: true,
    choices(widget, sight, part) {
      const choiceOf = itemChoice(widget, sight, part);
      return inventoryOf(seen(sight, part, widget.show)).flatMap(({ id }) => choiceOf(id) ?? []);
    },
  },
  table: { prints: true },
  roster: { prints: true, choices: onRows },
  shop: { prints: true, choices: onRows },
  picture: { prints: false },
  map: {
    prints: false,
    choices(widget, sight, part) {
      const { spots, choiceAt } = mapOfRows(widget, sight, part);
      return [
        ...widget.places.map(placeChoice),
        ...spots.flatMap(({ row }) => choiceAt(row) ?? []),
      ];
    },
  },
  buttons: { prints: false, choices: ({ choices }) => choices },
};
