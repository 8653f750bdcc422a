// Worked moves from another game. Small models follow these far better than they follow rules.
import type { JsonTable } from '$lib/base/json';

export const EXAMPLE_ACTIONS = [
  'open: The player opens something.',
  '  what: door, chest',
  'sing: The player sings.',
  'steal: The player tries to steal.',
];

const open = (quote: string, what: string): JsonTable => ({
  quote,
  action: 'open',
  params: { what },
});

export const EXAMPLE_MOVES: { move: string; player: string; attempts: JsonTable[] }[] = [
  {
    move: 'I hum and lift the lid.',
    player: 'tries',
    attempts: [{ quote: 'I hum', action: 'sing' }, open('lift the lid', 'chest')],
  },
  { move: 'No, he can keep his cup.', player: 'refuses', attempts: [] },
  { move: 'I turn into a dragon.', player: 'other', attempts: [] },
  {
    move: 'I take his watch. Nobody sees.',
    player: 'tries',
    attempts: [{ quote: 'I take', action: 'steal' }],
  },
  { move: 'How old is that song?', player: 'asks', attempts: [] },
  { move: 'Abro la ventana.', player: 'tries', attempts: [open('Abro', 'window')] },
  { move: 'They wait, but I do not sing.', player: 'refuses', attempts: [] },
  { move: 'I stand and gaze at the door.', player: 'other', attempts: [] },
];
