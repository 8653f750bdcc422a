// Builders for Yumina's JSON.
import { expect } from 'vitest';
import { Report } from '../../src/lib/formats/common/report';
import { writeYumina } from '../../src/lib/formats/yumina/write-yumina';
import { importWorld } from './files';
import { play } from './play-world';

export const number = (id, defaultValue = 0, more = {}) => ({
  id,
  name: id,
  type: 'number',
  defaultValue,
  ...more,
});
export const entry = (id, more = {}) => ({
  id,
  name: id,
  content: id,
  role: 'system',
  section: 'system-presets',
  ...more,
});
export const set = (path, value, more = {}) => ({ type: 'set', path, value, ...more });
export const bump = (path) => set(path, 1, { operation: 'add' });
export const test = (variableId, operator, value) => ({ variableId, operator, value });
export const on = (eventType, match = {}) => ({ eventType, match });
export const pressed = (id) => on('action:fired', { actionId: { operator: 'eq', value: id } });
export const reaction = (id, when, then, more = {}) => ({ id, name: id, when, then, ...more });
export const worldOf = (parts) => ({
  version: '21.0.0',
  name: 'Test',
  entries: [],
  variables: [],
  ...parts,
});

/** Plays a world as imported, and checks that it plays the same after an export. */
export async function playBoth(parts, steps, setup = {}) {
  const { world } = await importWorld(worldOf(parts));
  const results = await play(world, steps, setup);
  const again = await importWorld(writeYumina(world, new Report()));
  expect(await play(again.world, steps, setup)).toEqual(results);
  return results;
}
