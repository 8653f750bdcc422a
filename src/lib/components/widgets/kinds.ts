import type { Component } from 'svelte';
import type { Widget } from '$lib/engine/world/types';
import Badge from './Badge.svelte';
import Bar from './Bar.svelte';
import Buttons from './Buttons.svelte';
import Inventory from './Inventory.svelte';
import PlaceMap from './PlaceMap.svelte';
import type { WidgetProps } from './props';
import Roster from './Roster.svelte';
import Shop from './Shop.svelte';
import StatePicture from './StatePicture.svelte';
import Table from './Table.svelte';
import Value from './Value.svelte';

export interface WidgetDrawing<Type extends Widget['type']> {
  View: Component<WidgetProps<Type>>;
  /** It shows its label itself, and needs no heading. */
  isLabelled?: true;
}

export const DRAWINGS: { [Type in Widget['type']]: WidgetDrawing<Type> } = {
  bar: { View: Bar, isLabelled: true },
  value: { View: Value, isLabelled: true },
  badge: { View: Badge, isLabelled: true },
  inventory: { View: Inventory },
  table: { View: Table },
  roster: { View: Roster },
  shop: { View: Shop },
  picture: { View: StatePicture },
  map: { View: PlaceMap },
  buttons: { View: Buttons },
};
