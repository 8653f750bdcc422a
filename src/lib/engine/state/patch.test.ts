import fc from 'fast-check';
import { expect, test } from 'vitest';
import { equal, type Json } from '$lib/base/json';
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
      const before = JSON.stringify([a, patch]);
      expect(equal(applyPatch(stateOf(a), patch), stateOf(b))).toBe(true);
      expect(JSON.stringify([a, patch])).toBe(before);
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

test('a step inside a value that an earlier step wrote leaves the patch as it was', () => {
  const path = ['variables', 'value'];
  const patch = [
    { path, value: { a: 1 } },
    { path: [...path, 'b'], value: 2 },
  ];
  expect(applyPatch(stateOf(0), patch).variables.value).toEqual({ a: 1, b: 2 });
  expect(patch[0].value).toEqual({ a: 1 });
});

test('a key named __proto__ stays data', () => {
  const { variables } = applyPatch(stateOf(0), [
    { path: ['variables', '__proto__', 'x'], value: 1 },
  ]);
  expect(Object.getPrototypeOf(variables)).toBe(Object.prototype);
  expect(JSON.stringify(variables)).toBe('{"value":0,"__proto__":{"x":1}}');
});
