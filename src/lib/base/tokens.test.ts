import fc from 'fast-check';
import { expect, test } from 'vitest';
import { correctRates, DEFAULT_RATES, estimateTokens } from './tokens';

const ENGLISH = 'The lamp gutters. '.repeat(100);
const JAPANESE = '灯台の火が揺れる。'.repeat(100);

test('English prompts leave the rate for Japanese alone', () => {
  const rates = correctRates(DEFAULT_RATES, ENGLISH, 600);
  expect(rates.spaced).toBeGreaterThan(0.3);
  expect(rates.dense).toBe(DEFAULT_RATES.dense);
});

test('a count from a server that trimmed the prompt teaches nothing', () => {
  expect(correctRates(DEFAULT_RATES, ENGLISH, 100)).toEqual(DEFAULT_RATES);
});

test('three reported counts bring the estimate within 3%, for any mix of scripts', () => {
  const rate = (min: number, max: number) => fc.double({ min, max, noNaN: true });
  const truth = fc.record({ spaced: rate(0.2, 0.4), dense: rate(0.6, 2) });
  fc.assert(
    fc.property(truth, fc.nat(5), (real, share) => {
      const text = ENGLISH.repeat(5 - share) + JAPANESE.repeat(share);
      const counted = estimateTokens(text, real);
      let rates = DEFAULT_RATES;
      for (let turn = 0; turn < 3; turn++) rates = correctRates(rates, text, counted);
      expect(Math.abs(estimateTokens(text, rates) / counted - 1)).toBeLessThan(0.03);
    }),
    { seed: 3 },
  );
});
