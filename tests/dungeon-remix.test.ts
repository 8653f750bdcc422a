// The dungeon uses most of the language, so it is a good world to rename in and to export.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { renameInner } from '../src/lib/authoring/edit/inner';
import { lintWorld } from '../src/lib/authoring/lint/lint';
import { offerOf } from '../src/lib/engine/actions/offer';
import { openStory } from '../src/lib/engine/moves/open';
import { writeMarkdown } from '../src/lib/formats/story/write-readable';
import { readWorldYaml } from '../src/lib/formats/yaml/world-yaml';
import { play } from './support/play-world';

const world = readWorldYaml(readFileSync('static/worlds/dungeon/world.yaml', 'utf8')).value;

test('a renamed field is followed into the options that pick it and the answers that name it', async () => {
  const renamed = renameInner(world, { kind: 'variable', id: 'stats', keys: ['arm'] }, 'brawn');
  expect(lintWorld(renamed)).toEqual([]);
  expect(JSON.stringify(renamed.tests)).not.toContain('"arm"');
  const [{ rulings }] = await play(renamed, [
    { action: 'attempt', params: { stat: 'brawn' }, dice: [20] },
  ]);
  expect(rulings).toMatchObject([{ outcome: 'passed' }]);
});

test('a failed expectation quotes the value that it read, and not its whole table', async () => {
  const [{ error }] = await play(world, [{ expect: 'foes.umbrellas.mood == "beaten"' }]);
  expect(error).toBe(
    'Expected foes.umbrellas.mood == "beaten", but foes.umbrellas.mood is "wild".',
  );
});

test('a price in things names the thing', () => {
  const { state } = openStory({ world, path: [], now: 0 }, { opening: '' });
  expect(offerOf(world, state, { action: 'use', params: { item: 'tea' } }).price).toEqual([
    '1 Tea',
  ]);
});

test('an export tells a button’s ending after its words and their reply', () => {
  const node = (id, parent, depth, input, text, trace = {}) => ({
    ...{ id, parent, depth, input, text, trace, at: depth },
  });
  const nodes = [
    node('a', null, 0, { kind: 'opening', opening: '' }, 'Night.'),
    node('b', 'a', 1, { kind: 'action', action: 'run' }, '', { ending: { name: 'Six' } }),
    node('c', 'b', 2, { kind: 'reply', said: 'I run.', raw: '', joined: true }, 'Too late.'),
  ];
  expect(writeMarkdown({ world, nodes, story: { name: 'Mine', head: 'c' } })).toMatch(
    /Night\.\n\n> \*\*Robin:\*\* I run\.\n\nToo late\.\n\n## Six\n$/,
  );
});
