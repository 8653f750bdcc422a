import { expect, it } from 'vitest';
import { scratchStory } from '$lib/authoring/tests/play-script';
import { worldOf } from '../../../../../tests/support/engine';
import { oddsByChoice } from './odds';

it('gives the odds for each choice that the check reads', async () => {
  const world = worldOf(`
variables:
  stats: { type: json, fields: { dex: { type: number, start: 2 }, wit: { type: number } } }
actions:
  - id: try
    params: { how: { type: string }, stat: { from: stats }, level: { options: [11, 22] } }
    check: { roll: '1d20 + stats[param.stat]', against: param.level }
`);
  const { state } = (await scratchStory(world)).snapshot;
  expect(world.actions?.flatMap((action) => oddsByChoice(world, state, action))).toEqual([
    { label: 'Dex, 11', odds: 0.6 },
    { label: 'Dex, 22', odds: 0.05 },
    { label: 'Wit, 11', odds: 0.5 },
    { label: 'Wit, 22', odds: 0 },
  ]);
});
