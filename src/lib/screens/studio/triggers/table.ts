import type { Component } from 'svelte';
import type { Behavior, TriggerKind, TriggerOf, World } from '$lib/engine/world/types';
import { firstCondition } from '../fields/clauses';
import { termsInReach } from '../fields/terms';
import Action from './Action.svelte';
import AtTurn from './AtTurn.svelte';
import Becomes from './Becomes.svelte';
import Changed from './Changed.svelte';
import Clock from './Clock.svelte';
import Event from './Event.svelte';
import Every from './Every.svelte';
import type { TriggerProps } from './props';
import Says from './Says.svelte';

interface TriggerForm<Kind extends TriggerKind> {
  words: string;
  blank: (world: World, behavior: Behavior) => TriggerOf<Kind>;
  /** Null if it has nothing to fill in. */
  Form: Component<TriggerProps<Kind>> | null;
}

/** In the order of the menu. */
export const TRIGGER_EDITORS: { [Kind in TriggerKind]: TriggerForm<Kind> } = {
  start: { words: 'The story starts', Form: null, blank: () => 'start' },
  turn: { words: 'Every turn ends', Form: null, blank: () => 'turn' },
  every: { words: 'Every few turns', Form: Every, blank: () => ({ every: 3 }) },
  atTurn: { words: 'A certain turn ends', Form: AtTurn, blank: () => ({ atTurn: 10 }) },
  becomes: {
    words: 'Something becomes true',
    Form: Becomes,
    blank: (world, { each }) => ({ becomes: firstCondition(termsInReach(world, { each })) }),
  },
  changed: {
    words: 'A variable changes',
    Form: Changed,
    blank: ({ variables }) => ({ changed: Object.keys(variables)[0] ?? '*' }),
  },
  playerSays: { words: 'The player says', Form: Says, blank: () => ({ playerSays: [] }) },
  replySays: { words: 'The narrator says', Form: Says, blank: () => ({ replySays: [] }) },
  action: {
    words: 'The player presses a button',
    Form: Action,
    blank: (_, { id }) => ({ action: id }),
  },
  clock: { words: 'Real time passes', Form: Clock, blank: () => ({ clock: 60 }) },
  event: {
    words: 'Another behavior raises an event',
    Form: Event,
    blank: () => ({ event: 'event' }),
  },
};
