import type { Component } from 'svelte';
import type { Field, VariableType, Widget, WidgetOf } from '$lib/engine/world/types';
import Badge from './Badge.svelte';
import Bar from './Bar.svelte';
import Buttons from './Buttons.svelte';
import Inventory from './Inventory.svelte';
import Map from './Map.svelte';
import Picture from './Picture.svelte';
import { placesInRing } from './places';
import type { WidgetFormProps } from './props';
import Roster from './Roster.svelte';
import Shop from './Shop.svelte';
import Table from './Table.svelte';
import Value from './Value.svelte';

interface WidgetForm<Type extends Widget['type']> {
  words: string;
  /** The kinds of variable that it can show, the best first. */
  fits: VariableType[];
  /** Which of those make the best start. */
  prefers?: (field: Field) => unknown;
  /** The label of its variable, if it can do without one. */
  optional?: string;
  /** What it starts with, beside its variable. */
  blank?: (field?: Field) => Partial<WidgetOf<Type>>;
  Form: Component<WidgetFormProps<Type>>;
}

/** In the order of the menu. */
export const WIDGET_EDITORS: { [Type in Widget['type']]: WidgetForm<Type> } = {
  bar: { words: 'Bar', fits: ['number', 'json'], Form: Bar },
  value: { words: 'Value', fits: ['string', 'number', 'boolean', 'json'], Form: Value },
  badge: { words: 'Switch badge', fits: ['boolean', 'json'], Form: Badge },
  inventory: { words: 'Inventory grid', fits: ['json', 'string'], Form: Inventory },
  table: { words: 'Table', fits: ['json'], Form: Table },
  roster: { words: 'Roster', fits: ['json'], prefers: ({ rows }) => rows, Form: Roster },
  shop: { words: 'Shop', fits: ['json'], prefers: ({ rows }) => rows?.price, Form: Shop },
  picture: {
    words: 'Picture by state',
    fits: ['string', 'boolean', 'number', 'json'],
    prefers: ({ options }) => options,
    optional: 'Variable',
    Form: Picture,
  },
  map: {
    words: 'Map',
    fits: ['string', 'json'],
    prefers: ({ options }) => options,
    optional: 'Variable that says where the player is',
    blank: (field) => ({ places: placesInRing(field?.options) }),
    Form: Map,
  },
  buttons: {
    words: 'Buttons',
    fits: [],
    blank: () => ({ place: 'composer', choices: [{ name: 'Look around', say: 'I look around.' }] }),
    Form: Buttons,
  },
};
