import { expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { play } from '../../../../tests/support/play-world';
import { offeredActions } from '$lib/engine/behaviors/actions';
import { emptyState } from '$lib/engine/state/game-state';
import { applyEdit } from '../assistant/edit';
import { duplicateItem } from './duplicate';
import { removePart } from './remove';
import { renameItem } from './rename';
import { usersOf } from './users';

const WORLD = worldOf(`
entries: [{ id: money, text: '[Gold: the coin of the realm] Pay with [gold: -5] or [Gold: 0].' }]
variables: { gold: { type: number, formerly: [cash] } }
actions: [{ id: rest, name: Rest }]
behaviors:
  - { name: Dig, when: { action: dig }, then: [{ change: 'gold: +1' }] }
  - { name: Sleep, when: { action: rest }, then: [{ audio: snore }] }
widgets: [{ type: buttons, choices: [{ name: Nap, action: rest }, { name: Yawn, action: rest, say: I yawn. }] }]
audio: { tracks: [{ id: snore, file: assets/snore.ogg }], playlist: { tracks: [snore] } }
`);
const buttonsOf = (world) => offeredActions(world, emptyState()).map(({ name }) => name);

test('a copied behavior has a button of its own', async () => {
  const { world } = duplicateItem(WORLD, 'behavior', 'dig');
  expect(buttonsOf(world)).toEqual(['Rest', 'Dig', 'Dig copy']);
  expect((await play(world, [{ action: 'dig' }]))[0]?.state.gold).toBe(1);
  expect(buttonsOf(duplicateItem(WORLD, 'behavior', 'sleep').world)).toEqual([
    'Rest',
    'Rest copy',
    'Dig',
  ]);
});

test('a deleted action leaves no button, and its behaviors are kept', () => {
  const world = removePart(WORLD, { kind: 'action', id: 'rest' });
  expect(buttonsOf(world)).toEqual(['Dig']);
  expect(world.widgets?.[0]).toMatchObject({ choices: [{ name: 'Yawn', say: 'I yawn.' }] });
  expect(world.behaviors[1]).toEqual({ ...WORLD.behaviors[1], enabled: false });
  expect(world).not.toHaveProperty('actions');
});

test('a track has users like any other part', () => {
  expect(usersOf(WORLD, { kind: 'track', id: 'snore' }).map(({ name }) => name)).toEqual([
    'Sleep',
    'Audio',
  ]);
  expect(removePart(WORLD, { kind: 'track', id: 'snore' })).not.toHaveProperty('audio');
});

test('a rename follows the directives that an entry teaches, and leaves its prose alone', () => {
  expect(
    renameItem(WORLD, 'variable', 'gold', { id: 'coins', name: 'Coins' }).entries[0]?.text,
  ).toBe('[Gold: the coin of the realm] Pay with [coins: -5] or [coins: 0].');
});

test.each(['put', 'update'] as const)('an assistant’s %s keeps a variable’s former ids', (tool) => {
  const value = { type: 'number', max: 9, formerly: null };
  const world = applyEdit(WORLD, { tool, kind: 'variable', id: 'gold', value }, WORLD);
  expect(world.variables.gold).toEqual({ type: 'number', max: 9, formerly: ['cash'] });
});
