import { beforeEach, expect, test } from 'vitest';
import { deleteConnection, forgetKey, saveConnection, saveKey } from './connections';
import { db } from '$lib/storage/database';
import { backgroundModelFor, narratorFor } from './narrator';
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

test('a story uses its own model, or else the one last used', async () => {
  expect(await narratorFor({})).toBeUndefined();
  await saveConnection(connection('a'));
  expect((await narratorFor({}))?.model.id).toBe('a-model');
  await saveConnection(connection('b'));
  await markUsed(choice('b'));
  expect((await narratorFor({}))?.model.id).toBe('b-model');
  expect((await narratorFor({ model: choice('a') }))?.model.id).toBe('a-model');
});

test('removing a connection removes its key, and moves no story to another provider', async () => {
  await saveConnection({ ...connection('a'), background: choice('b') });
  await saveConnection(connection('b'));
  await saveKey('b', 'sk-1', 'device');
  expect((await backgroundModelFor({ model: choice('a') }))?.id).toBe('b-model');
  await deleteConnection('b');
  expect(await db.keys.get('b')).toBeUndefined();
  expect(await narratorFor({ model: choice('b') })).toBeUndefined();
  expect((await backgroundModelFor({ model: choice('a') }))?.id).toBe('a-model');
});

test('a forgotten key is asked for again, and tracking can be off', async () => {
  await saveConnection({ ...connection('a'), keyed: true });
  await saveKey('a', 'sk-1', 'device');
  expect(await narratorFor({})).toHaveProperty('track');
  expect(await narratorFor({ tracking: false })).not.toHaveProperty('track');
  await forgetKey('a');
  expect(await narratorFor({})).toBeUndefined();
});
