import { expect, test } from 'vitest';
import { moveCases } from './moves';
import { halfOf, totals, type Case } from './suite';
import { gameCases, roadCases, zorkCases } from './tracking';

const score = async (cases: Case[], jobs: Parameters<Case['play']>[0]) =>
  totals(await Promise.all(cases.map(async ({ play }) => (await play(jobs)).marks)));

test('the halves share no case, and each has half of every kind of move', () => {
  const cases = moveCases();
  const [tuning, held] = [halfOf(cases, 'tuning'), halfOf(cases, 'held-back')];
  expect(new Set([...tuning, ...held].map(({ say }) => say)).size).toBe(cases.length);
  const kinds = (half: Case[]) => half.map(({ kind }) => kind).sort();
  expect(kinds(tuning)).toEqual(kinds(held));
});

test('doing nothing is right only where nothing is due', async () => {
  expect(await score(moveCases(), {})).toMatchObject({ 'Right action': '33/96 (34%)' });
  expect(await score([...gameCases(), ...roadCases()], {})).toEqual({
    'Whole turn right': '26/86 (30%)',
    'No false change': '86/86 (100%)',
  });
}, 30_000);

test('the right action with the wrong thing, or a failed call, loses its mark', async () => {
  const sword = moveCases().slice(0, 1);
  const referee = async () => [{ action: 'buy', params: { item: 'rope' } }];
  expect(await score(sword, { referee })).toEqual({
    'Right action': '1/1 (100%)',
    'Right action and result': '0/1 (0%)',
  });
  const track = async () => ({ tracking: { failed: 'No answer.' } });
  expect(await score(gameCases().slice(1, 2), { track })).toMatchObject({
    'Whole turn right': '0/1 (0%)',
  });
});

test('Zork I is left out when its file is absent', () => {
  expect(zorkCases('no-such-file.jsonl')).toBeUndefined();
});
