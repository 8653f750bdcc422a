import fc from 'fast-check';
import { expect, it } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { evaluate } from '$lib/engine/expression/evaluate';
import { parseExpression } from '$lib/engine/expression/parse';
import { isTrue } from '$lib/engine/expression/values';
import { assuming, declaredDomains } from './possible';

const world = worldOf(`
variables:
  n: { type: number, min: 0, max: 3 }
  mood: { type: string, options: [calm, wild] }
  lit: { type: boolean }
`);
const STATES = [0, 0.5, 1, 1.5, 2, 2.5, 3].flatMap((n) =>
  ['calm', 'wild'].flatMap((mood) => [true, false].map((lit) => ({ n, mood, lit }))),
);

const words = (...parts: (string[] | fc.Arbitrary<string>)[]) =>
  fc
    .tuple(...parts.map((part) => (Array.isArray(part) ? fc.constantFrom(...part) : part)))
    .map((all) => `(${all.join(' ')})`);
const ORDERINGS = ['<', '<=', '>', '>=', '==', '!='];
const MARKS = ['-1', '0', '1', '2', '3', '4'];
const { condition } = fc.letrec<{ condition: string }>((tie) => ({
  condition: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      words(['n'], ORDERINGS, MARKS),
      words(MARKS, ORDERINGS, ['n']),
      words(['mood'], ['==', '!='], ['"calm"', '"wild"', '"sad"']),
      words(['lit'], ['==', '!='], ['true', 'false']),
      words(['lit', 'n', 'true', 'false']),
    ),
    words(['not'], tie('condition')),
    words(tie('condition'), ['and', 'or'], tie('condition')),
  ),
}));

it('never rules out an outcome that some state gives', () => {
  let ruledOut = 0;
  const isSound = (source: string, wanted: boolean) => {
    if (assuming(world, declaredDomains(world), parseExpression(source), wanted)) return;
    ruledOut++;
    for (const state of STATES) {
      const { value } = evaluate(source, { read: (name) => state[name] });
      expect(isTrue(value), JSON.stringify(state)).toBe(!wanted);
    }
  };
  fc.assert(fc.property(condition, fc.boolean(), isSound), { seed: 5, numRuns: 1000 });
  expect(ruledOut).toBeGreaterThan(100);
});
