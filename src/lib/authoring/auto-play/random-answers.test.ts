import { expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { openStory } from '$lib/engine/moves/open';
import { withRandomAnswers } from './random-answers';

const world = worldOf(`
questions:
  - { id: calling, type: choice, variable: calling }
  - { id: talents, type: points, variables: [might, wits], budget: 'if(calling == "mage", 2, 4)' }
variables:
  calling: { type: string, options: [knight, mage] }
  might: { type: number, max: 1 }
  wits: { type: number }`);

test('runs differ in their answers, and spend what each character has', () => {
  const made = Array.from({ length: 12 }, (_, seed) => {
    const { answers } = withRandomAnswers(world, { seed });
    const { calling, might, wits } = openStory(
      { world, path: [], now: 0 },
      { opening: '', answers },
    ).state.variables;
    return `${calling} ${might + wits}`;
  });
  expect(new Set(made)).toEqual(new Set(['knight 4', 'mage 2']));
});
