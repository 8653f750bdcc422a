import { expect, test } from 'vitest';
import { describeCost } from './describe-cost';

const call = { job: 'reply', model: 'teller', input: 9000, cached: 0, output: 500 } as const;
const priced = { ...call, cost: 0.25 };

test.each([
  [2, [priced, priced], '2 calls · 18,000 tokens in, 1,000 out · $0.50'],
  [2, [priced], '2 calls · at least 9,000 tokens in, 500 out · at least $0.25'],
  [1, [call], '1 call · 9,000 tokens in, 500 out · price unknown'],
  [1, [], '1 call · no count of tokens from the provider'],
])('the cost of %i calls claims no more than is known', (calls, usage, words) => {
  expect(describeCost(calls, usage)).toBe(words);
});
