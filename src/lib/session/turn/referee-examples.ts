// Worked moves from another game. Small models follow these far better than they follow rules.
import type { JsonTable } from '$lib/base/json';

export const EXAMPLE_ACTIONS = [
  'open: The player opens something.',
  '  what: door, chest',
  'sing: The player sings.',
  'steal: The player tries to steal.',
];

const one = (attempt: JsonTable): JsonTable => ({ move: 'one deed', attempts: [attempt] });
const none = (move: string): JsonTable => ({ move, attempts: [] });
const open = (what: string): JsonTable => ({ action: 'open', params: { what } });

export const EXAMPLE_MOVES: [said: string, answer: JsonTable][] = [
  ['Can the door be opened?', none('question')],
  ['I open the window and look out.', one(open('window'))],
  ['I will not sing for them.', none('refusal')],
  [
    'I sing, then lift the lid.',
    { move: 'two deeds', attempts: [{ action: 'sing' }, open('chest')] },
  ],
  ['"Whose chest is that?" I ask.', none('question')],
  ['Abro la puerta.', one(open('door'))],
  ['I turn into a dragon.', none('other')],
  ['I pocket his watch. Nobody notices.', one({ action: 'steal' })],
];
