import { expect, test } from 'vitest';
import { nameFromPath } from './story-name';

const nameOf = (...inputs) =>
  nameFromPath(
    inputs.map((it) => ({ input: typeof it === 'string' ? { kind: 'reply', said: it } : it })),
    (id) => `The ${id} button`,
  );

test.each([
  ['i light the lamp. Then I wait.', 'I light the lamp'],
  ['*nods* "Who goes there?" I ask.', 'Nods Who goes there?'],
  ['Hi. Is the ferry in?', 'Hi. Is the ferry in?'],
  ['I go looking for Mr. Finch.', 'I go looking for Mr. Finch'],
  [
    'I walk down to the harbour, past the fish market and the old customs house',
    'I walk down to the harbour, past the fish…',
  ],
  ['我推开那扇沉重的木门走了进去。里面很黑。', '我推开那扇沉重的木门走了进去'],
  ['a'.repeat(500), `A${'a'.repeat(46)}…`],
])('%s names a story', (said, name) => expect(nameOf(said)).toBe(name));

test('a press names it, and a tick of the clock or a move with no words does not', () => {
  const idle = [{ kind: 'opening' }, { kind: 'action', action: { clock: 5 } }, '', '...'];
  expect(nameOf(...idle)).toBe('New story');
  expect(nameOf(...idle, { kind: 'action', action: 'dig' }, 'Later.')).toBe('The dig button');
});
