import { expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { correct } from '$lib/engine/moves/act';
import { openStory } from '$lib/engine/moves/open';
import { settingOf } from '$lib/engine/reply/directive';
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
