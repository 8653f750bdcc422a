// The names that effects make up, for other effects and triggers to choose from.
import { allEffects } from '$lib/engine/behaviors/effects/table';
import type { Effect, World } from '$lib/engine/world/types';

const effectsOf = ({ behaviors, actions = [] }: World): [owner: string, effect: Effect][] =>
  [
    ...behaviors,
    ...actions.map(({ id, then = [], pass = [], fail = [] }) => ({
      id,
      then: [...then, ...pass, ...fail],
    })),
  ].flatMap(({ id, then }) => allEffects(then).map((effect): [string, Effect] => [id, effect]));

export const instructionsOf = (world: World): string[] =>
  effectsOf(world).flatMap(([owner, effect]) => ('instruct' in effect ? (effect.id ?? owner) : []));

export function eventsOf(world: World): string[] {
  return [
    ...world.behaviors.flatMap(({ when }) =>
      typeof when === 'object' && 'event' in when ? when.event : [],
    ),
    ...effectsOf(world).flatMap(([, effect]) => ('raise' in effect ? effect.raise : [])),
  ];
}

/** What the `let`s among some effects leave for those that follow. */
export const letsOf = (effects: Effect[] = []): string[] =>
  effects.flatMap((effect) => ('let' in effect ? Object.keys(effect.let) : []));
