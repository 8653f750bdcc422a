import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Json } from '$lib/base/json';
import { worldOf } from '../../../../../tests/support/engine';
import { completions, unknownName } from './expression-help';
import { readLoose, readShaped, writeLoose } from './loose-value';
import { splitTexts } from './split-texts';

const WORLD = worldOf(`
variables:
  max-oil: { type: number, name: Tank size }
  place: { type: string, options: [jetty, tower] }
`);

it.each([
  ['ta', ['var("max-oil")']],
  ['1 + pl', ['place']],
  ['place == "t', ['"tower"']],
  ['cla', ['clamp(']],
  ['place', []],
  ['place contains "pl', []],
])('completes %s', (before, offered) => {
  expect(completions(WORLD, before).map(({ text }) => text)).toEqual(offered);
});

it('names the first unknown id', () => {
  expect(unknownName(WORLD, 'turn > 1 and place == tower')).toBe('tower');
});

it('shows any value as text that reads back as it', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 3 }), (generated) => {
      const value = JSON.parse(JSON.stringify(generated)) as Json;
      expect(readLoose(writeLoose(value))).toEqual(value);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('reads lists as people type them, and refuses one that is unfinished', () => {
  expect(readShaped('rain, fog, 3', 'list')).toEqual(['rain', 'fog', 3]);
  expect(() => readLoose('[rope, ')).toThrow('Write a list as');
  expect(splitTexts('cat, /a{1,2}/i, "salt, fine"，猫, cat')).toEqual([
    'cat',
    '/a{1,2}/i',
    'salt, fine',
    '猫',
  ]);
});
