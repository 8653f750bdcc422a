import type { Kind } from '$lib/authoring/edit/items';
import type { VariableType } from '$lib/engine/world/types';

/** In the outline's order. */
export const KINDS: Record<Kind, { title: string; about: string; example: string }> = {
  opening: { title: 'Openings', about: 'The first passage of a story.', example: 'The shore' },
  entry: { title: 'Entries', about: 'What the narrator should know.', example: 'The lighthouse' },
  variable: { title: 'Variables', about: 'What the game keeps count of.', example: 'Health' },
  behavior: { title: 'Behaviors', about: 'What happens, and when.', example: 'Hunger grows' },
  action: { title: 'Actions', about: 'Buttons for the player.', example: 'Light a fire' },
  group: { title: 'Groups', about: 'Parts that switch on together.', example: 'Chapter two' },
};

export const TYPES: Record<VariableType, { name: string; about: string }> = {
  number: { name: 'Number', about: 'Health, gold, trust' },
  string: { name: 'Text', about: 'A place, a mood' },
  boolean: { name: 'Switch', about: 'On or off: a door unlocked' },
  json: { name: 'List / table', about: 'An inventory, a crew' },
};
