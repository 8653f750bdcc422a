import { beforeEach, expect, test } from 'vitest';
import { deleteConnection, forgetKey, saveConnection, saveKey } from './connections';
import { db } from '$lib/storage/database';
import { narratorFor } from './narrator';
import { findSummaryModel } from './summary-model';
import { drain } from '../../../../tests/support/drain';
import { markUsed } from './save-choice';

const connection = (id: string) => ({
  id,
  provider: 'custom',
  name: id,
  url: 'http://127.0.0.1/v1',
  model: `${id}-model`,
});
const choice = (id: string) => ({ connection: id, model: `${id}-model` });

beforeEach(() => db.connections.clear());

test('a story starts with the model last used, and is told which so as to keep it', async () => {
  expect(await narratorFor({})).toBeUndefined();
  await saveConnection(connection('a'));
  const first = await narratorFor({});
  expect(first?.choice).toEqual(choice('a'));
  await saveConnection(connection('b'));
  await markUsed(choice('b'));
  expect((await narratorFor({}))?.model.id).toBe('b-model');
  expect((await narratorFor({ model: first?.choice }))?.model.id).toBe('a-model');
});

test('removing a connection removes its key, and moves no story to another provider', async () => {
  await saveConnection({ ...connection('a'), background: choice('b') });
  await saveConnection(connection('b'));
  await saveKey('b', 'sk-1', 'device');
  expect((await findSummaryModel({ model: choice('a') }))?.model.id).toBe('b-model');
  await deleteConnection('b');
  expect(await db.keys.get('b')).toBeUndefined();
  expect(await narratorFor({ model: choice('b') })).toBeUndefined();
  expect((await findSummaryModel({ model: choice('a') }))?.model.id).toBe('a-model');
});

test('a story that has not been sent is not summarised', async () => {
  await saveConnection(connection('a'));
  expect(await findSummaryModel({})).toBeUndefined();
});

test('a background model without its key fails, and no other takes its place', async () => {
  await saveConnection({ ...connection('a'), background: choice('b') });
  await saveConnection({ ...connection('b'), keyed: true });
  const summary = await findSummaryModel({ model: choice('a') });
  expect(summary && (await drain(summary.model)).error?.message).toMatch(/^b .* needs its key/);
});

test('a forgotten key is asked for again, and tracking can be off', async () => {
  await saveConnection({ ...connection('a'), keyed: true });
  await saveKey('a', 'sk-1', 'device');
  expect(await narratorFor({})).toHaveProperty('track');
  expect(await narratorFor({ tracking: false })).not.toHaveProperty('track');
  await forgetKey('a');
  expect(await narratorFor({})).toBeUndefined();
});
