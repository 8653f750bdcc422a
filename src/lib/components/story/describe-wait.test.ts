import { expect, test } from 'vitest';
import { describeWait } from './describe-wait';

const live = { phase: 'narrating', since: 0, text: '', thinking: '' } as const;

test('a long silence shows the time waited, and a retry counts down', () => {
  expect(describeWait(live, 2000)).toBe('Writing');
  expect(describeWait(live, 95_000)).toBe('Waiting for the model, 95 s so far');
  expect(describeWait({ ...live, text: 'So' }, 95_000)).toBe('Writing');
  const waiting = { ...live, wait: { until: 20_000, reason: 'Busy' } };
  expect([1000, 15_500].map((now) => describeWait(waiting, now))).toEqual([
    'Busy. Trying again in 19 s',
    'Busy. Trying again in 5 s',
  ]);
});
