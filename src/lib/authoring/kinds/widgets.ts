// For each kind of widget: what it names, and what it can show.

import type { Choice, VariableType, Widget, WidgetOf } from '$lib/engine/world/types';
import type { Collector } from './collector';

interface Knowledge<Type extends Widget['type']> {
  /** Besides its `variable` and its `if`. */
  mentions?(widget: WidgetOf<Type>, add: Collector): void;
  /** What its variable must hold, if it prints that variable. */
  prints?: VariableType | 'anything';
}

const PRESSED = { use: 'switches', optional: true } as const;

const overRowsAt = (target: string | undefined, add: Collector): Collector =>
  add.overRows(target && `var(${JSON.stringify(target)})`);

function inChoices(choices: Choice[] | undefined, add: Collector): void {
  choices?.forEach(({ name, say, action, params, if: condition }, i) => {
    add.at(i).text({ name, say });
    add.at(i, 'if').expression(condition);
    add.at(i, 'action').id('action', action, PRESSED);
    add.at(i, 'params').params(action, params);
  });
}

function inRows(widget: WidgetOf<'table' | 'roster' | 'shop'>, add: Collector): void {
  const row = overRowsAt(widget.variable, add);
  add.at('columns').columns(widget.variable, widget.columns);
  row.at('show').expression(widget.show);
  if ('price' in widget) row.at('price').expression(widget.price);
  if ('buttons' in widget) inChoices(widget.buttons, row.at('buttons'));
}

const WIDGETS: { [Type in Widget['type']]: Knowledge<Type> } = {
  bar: { prints: 'number', mentions: ({ max }, add) => add.at('max').expression(max) },
  value: { prints: 'anything' },
  badge: { prints: 'anything' },
  inventory: {
    prints: 'json',
    mentions({ variable, show, action }, add) {
      overRowsAt(variable, add).at('show').expression(show);
      add.at('action').id('action', action, PRESSED);
    },
  },
  table: { prints: 'json', mentions: inRows },
  roster: { prints: 'json', mentions: inRows },
  shop: { prints: 'json', mentions: inRows },
  picture: {},
  map: {
    mentions({ places, from, show, action }, add) {
      inChoices(places, add.at('places'));
      add.at('from').target(from);
      overRowsAt(from, add).at('show').expression(show);
      add.at('action').id('action', action, PRESSED);
    },
  },
  buttons: { mentions: ({ choices }, add) => inChoices(choices, add.at('choices')) },
};

export const aboutWidget = ({ type }: Widget): Knowledge<Widget['type']> =>
  WIDGETS[type] as Knowledge<Widget['type']>;
