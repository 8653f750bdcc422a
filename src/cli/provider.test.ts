import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GOOD_KEY } from '../../tests/support/dialects/dialect';
import { drain } from '../../tests/support/drain';
import { strictServer, type StrictServer } from '../../tests/support/strict-server';
import { narratorFromFlags } from './provider';

let server: StrictServer;
beforeEach(async () => {
  server = await strictServer('llamacpp');
  vi.stubEnv('TALELOOM_KEY', `${GOOD_KEY}\n`);
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await server.close();
});
const flags = () => ({ provider: 'llama.cpp', model: 'teller', url: server.url });

test('the budget comes from the model list', async () => {
  const { model } = await narratorFromFlags(flags(), undefined);
  expect(model.promptBudget).toBe(11_400);
  expect((await drain(model)).text).toBe('The lamp gutters.');
});

test('a script’s context is the budget, and no list is fetched', async () => {
  expect((await narratorFromFlags(flags(), 9000)).model.promptBudget).toBe(9000);
  expect(server.seen).toEqual([]);
});

test('a wrong key fails the call and not the command', async () => {
  vi.stubEnv('TALELOOM_KEY', 'sk-wrong');
  const { model } = await narratorFromFlags(flags(), undefined);
  expect((await drain(model)).error?.kind).toBe('key');
});

test('a missing or unknown flag is named', async () => {
  await expect(narratorFromFlags({ ...flags(), provider: 'toString' }, 1)).rejects.toThrow(
    /Use one of: openrouter/,
  );
  await expect(narratorFromFlags({ ...flags(), model: undefined }, 1)).rejects.toThrow(/--model/);
});
