import { expect, test } from 'vitest';
import { cueLesson } from '$lib/engine/stage/lesson';
import { speakerOf } from '$lib/engine/stage/scenery';
import { readCard } from './read-card';
import { upgradeCard } from './upgrade';

const card = { name: 'Mira', first_mes: 'Hello.' };
const picture = new Uint8Array([1]);

test('a card’s picture is its narrator’s face, and adds nothing to the prompt', () => {
  const { world } = readCard(card, 'mira', { picture });
  const face = { name: 'Mira', file: world.cover };
  expect(speakerOf(world, {})).toEqual(face);
  expect(cueLesson(world)).toBe('');
  const { portraits, extra, ...ofFormat1 } = world;
  expect(speakerOf(upgradeCard(ofFormat1), {})).toEqual(face);
  expect(speakerOf(readCard(card, 'mira').world, {})).toBeUndefined();
});
