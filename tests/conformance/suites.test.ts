import { expect, test, vi } from 'vitest';
import { play } from '../../src/cli/play';
import { casesIn, playCase, SUITES } from './suite';

async function playHere(args: string[]) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await play(args);
    return String(log.mock.lastCall?.[0]);
  } finally {
    log.mockRestore();
  }
}

test.each(casesIn(SUITES).map((each) => [each.title, each] as const))('%s', async (_, each) => {
  expect(await playCase(each, playHere)).toEqual([]);
});

test('every kind of want can fail', async () => {
  const want = {
    ...{ text: 'No.', state: { gold: 1 }, refused: 1, rulings: ['done'], ending: 'No' },
    ...{ shown: ['No.'], notShown: ['So.'], notices: ['No.'], prompt: ['No.'], once: ['No.'] },
    ...{ notInPrompt: ['Hello'], inTag: { '*': ['No.'] }, sameSystem: true },
  };
  const steps = [{ say: 'Hello', reply: 'So.', want }];
  const wrong = { path: '', world: { taleloom: 1, name: 'Plain' }, script: { steps } };
  expect(await playCase(wrong, playHere)).toHaveLength(Object.keys(want).length);
});
