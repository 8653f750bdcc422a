import { expect, test } from 'vitest';
import { scratchStory } from '$lib/authoring/tests/play-script';
import type { Model } from '$lib/models/model';
import { worldOf } from '../../../../tests/support/engine';
import { complete } from './complete';

async function endingIn(reason: 'stop' | 'length') {
  const model = {
    promptBudget: 1000,
    async *stream() {
      yield { type: 'text', text: 'The culprit is' };
      yield { type: 'finish', reason };
    },
  } as unknown as Model;
  return complete(
    await scratchStory(worldOf('')),
    model,
    { messages: [{ role: 'user', content: 'Who?' }], maxTokens: 50 },
    { stream() {}, signal: new AbortController().signal },
  );
}

test('an answer that ends at the output limit does not pass as whole', async () => {
  expect(await endingIn('stop')).toBe('The culprit is');
  await expect(endingIn('length')).rejects.toThrow('cut off at its limit of 50 tokens');
});
