import fc from 'fast-check';
import { expect, test } from 'vitest';
import { equal, type Json } from '../json';
import { emptyState } from './game-state';
import { applyPatch, diffStates } from './patch';

const stateOf = (value: unknown) => ({ ...emptyState(), variables: { value: value as Json } });

test('a patch, stored as JSON, turns any state into any other', () => {
  const value = fc.oneof(
    fc.json({ maxDepth: 3 }).map((text) => JSON.parse(text)),
    fc.array(fc.nat(3)),
  );
  fc.assert(
    fc.property(value, value, (a, b) => {
      const patch = JSON.parse(JSON.stringify(diffStates(stateOf(a), stateOf(b))));
      expect(equal(applyPatch(stateOf(a), patch), stateOf(b))).toBe(true);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('it holds only what changed', () => {
  const list = Array.from({ length: 1000 }, (_, i) => i);
  expect(diffStates(stateOf(list), stateOf(list.toSpliced(3, 1)))).toEqual([
    { path: ['variables', 'value'], splice: [3, 1, []] },
  ]);
});
