import { expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { correct } from '$lib/engine/moves/act';
import { openStory } from '$lib/engine/moves/open';
import { settingOf } from '$lib/engine/reply/directive';
import { reconcile } from '$lib/engine/step/reconcile';
import type { StoryNode } from '$lib/engine/story/node';
import { chipsOf } from './describe';

const before = worldOf(`
variables:
  gold: { type: number }
  hero: { type: json, fields: { hp: { type: number }, luck: { type: number, player: hidden } } }`);
const after = worldOf(`
variables:
  coins: { type: number, formerly: [gold] }
  hero:
    type: json
    fields: { health: { type: number, formerly: [hp] }, fate: { type: number, player: hidden, formerly: [luck] } }`);
const writes = settingOf(before, { gold: 5, 'hero.hp': 3, 'hero.luck': 7 });

function correctIn(world) {
  const scene = { world, path: [], now: 0 };
  return correct(scene, openStory(scene, { opening: '' }).state, {
    kind: 'correction',
    source: 'player',
    writes,
  });
}

test('a turn from before a rename keeps its chips, and its secrets', () => {
  const chips = chipsOf(after, { trace: correctIn(before).trace } as StoryNode);
  expect(chips.map(({ name, change }) => `${name} ${change}`)).toEqual([
    'Coins 0 → 5',
    expect.stringMatching(/health 0 → 3/i),
  ]);
});

test('a correction from before a rename still applies when it is replayed', () => {
  expect(correctIn(after).state.variables).toEqual({ coins: 5, hero: { health: 3, fate: 7 } });
});

test('a turn played under a rename that was later undone keeps its chips, and its secrets', () => {
  const scene = { world: after, path: [], now: 0 };
  const played = correct(scene, reconcile(after, correctIn(before).state).state, {
    kind: 'correction',
    source: 'player',
    writes: settingOf(after, { coins: 9, 'hero.health': 1, 'hero.fate': 2 }),
  });
  const chips = chipsOf(before, played as StoryNode, reconcile(before, played.state).state);
  expect(chips.map(({ name, change }) => `${name} ${change}`)).toEqual([
    'Gold 5 → 9',
    'Hero: hp 3 → 1',
  ]);
});
