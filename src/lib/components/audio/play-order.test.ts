import { expect, it } from 'vitest';
import { PlayOrder } from './play-order';

it('shuffles whole laps, and never plays a track twice running', () => {
  const order = new PlayOrder(
    [...'abc'].map((id) => ({ id, file: id })),
    true,
  );
  const laps = Array.from({ length: 200 }, () => [1, 2, 3].map(() => order.next()?.id).join(''));
  for (const lap of laps) expect([...lap].sort().join('')).toBe('abc');
  expect(new Set(laps).size).toBeGreaterThan(1);
  expect(laps.join('')).not.toMatch(/(.)\1/);
});
