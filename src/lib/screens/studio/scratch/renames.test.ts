import { expect, it } from 'vitest';
import { renameInner } from '$lib/authoring/edit/inner';
import { renameItem } from '$lib/authoring/edit/rename';
import { worldOf } from '../../../../../tests/support/engine';
import { renamerBetween } from './renames';

const WORLD = worldOf(`
variables:
  gold: { type: number }
  hero: { type: json, fields: { hp: { type: number } } }
actions: [{ id: dig }]
`);
const scriptWith = (gold: string, hp: string, action: string) => ({
  steps: [
    { say: 'Go', reply: `Found. [${gold}: +5] [hero.${hp}: -1]` },
    { set: { [gold]: 1 } },
    { action },
  ],
});

it('carries a playtest’s moves through renames, and back when they are undone', () => {
  let world = renameItem(WORLD, 'variable', 'gold', { id: 'coins', name: 'Coins' });
  world = renameItem(world, 'action', 'dig', { id: 'mine', name: 'Mine' });
  world = renameInner(world, { kind: 'variable', id: 'hero', keys: ['hp'] }, 'life');
  const [old, renamed] = [scriptWith('gold', 'hp', 'dig'), scriptWith('coins', 'life', 'mine')];
  expect(renamerBetween(WORLD, world)?.(old)).toEqual(renamed);
  expect(renamerBetween(world, WORLD)?.(renamed)).toEqual(old);
  expect(renamerBetween(WORLD, { ...WORLD, variables: {} })).toBeUndefined();
});
