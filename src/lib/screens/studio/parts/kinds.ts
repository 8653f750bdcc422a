import type { Kind } from '$lib/authoring/edit/items';

/** In the outline's order. */
export const KINDS: Record<Kind, { title: string; about: string; example: string }> = {
  opening: { title: 'Openings', about: 'The first passage of a story.', example: 'The shore' },
  entry: { title: 'Entries', about: 'What the narrator should know.', example: 'The lighthouse' },
  member: { title: 'Cast', about: 'Characters who keep their own secrets.', example: 'Ada' },
  variable: { title: 'Variables', about: 'What the game keeps count of.', example: 'Health' },
  behavior: { title: 'Behaviors', about: 'What happens, and when.', example: 'Hunger grows' },
  action: {
    title: 'Actions',
    about: 'What the player can do, and at what cost.',
    example: 'Light a fire',
  },
  group: { title: 'Groups', about: 'Parts that switch on together.', example: 'Chapter two' },
  question: {
    title: 'Start form',
    about: 'What is asked before the opening.',
    example: 'What is your name?',
  },
};
