import { beforeEach, expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { openLibrary } from '../../../../tests/support/library';
import { playIn } from '../../../../tests/support/library-play';

const world = worldOf(`
openings: [{ text: Begin. }]
variables:
  endings: { type: json, start: [], options: [Escape, Ruin, Crown], unique: true, keep: true }
  brave: { type: boolean, keep: true }
  rich: { type: boolean, keep: true }
  wins: { type: number, keep: true }
  gold: { type: number }`);
const here = await openLibrary();
const there = await openLibrary();
let worldId: string;

const play = async (library, ...replies) =>
  playIn(library, await library.startStory(worldId), ...replies);

beforeEach(async () => {
  await Promise.all([here.wipe(), there.wipe()]);
  worldId = await here.createWorld({ world });
});

test('what was found outlasts Undo and its story, and the next story starts with it', async () => {
  expect(await here.listFindings(worldId)).toEqual([
    { name: 'Endings', found: [], left: 3 },
    { name: 'Achievements', found: [], left: 2 },
  ]);
  const first = await play(
    here,
    'Out. [endings: push "Escape"] [brave: set true] [wins: +1] [gold: +5]',
  );
  const { id } = first.snapshot.story;
  await first.undo();
  await playIn(here, id, 'Down. [endings: push "Ruin"]');
  await here.erase({ kind: 'story', id });
  expect(await here.listFindings(worldId)).toEqual([
    { name: 'Endings', found: ['Escape', 'Ruin'], left: 1 },
    { name: 'Achievements', found: ['Brave'], left: 1 },
    { name: 'So far', found: ['Wins: 1'] },
  ]);
  expect((await play(here)).snapshot.state.variables).toEqual({
    endings: ['Escape', 'Ruin'],
    brave: true,
    rich: false,
    wins: 1,
    gold: 0,
  });
});

test('going back to an older story takes nothing away', async () => {
  const old = await play(here, 'Won. [wins: +1]');
  await play(here, 'Won again. [wins: +1]');
  await old.edit(old.snapshot.head.id, 'Won at last. [wins: +1]');
  await playIn(here, old.snapshot.story.id, 'Later. [gold: +1]');
  await old.chooseOpening();
  expect((await play(here)).snapshot.state.variables.wins).toBe(2);
});

test('a find far into a story counts, with those made before the variable was renamed', async () => {
  const long = await play(here, ...Array(120).fill('On. [gold: +1]'));
  await play(here, 'Out. [endings: push "Escape"]');
  const { endings, ...rest } = world.variables;
  const variables = { ...rest, fates: { ...endings, formerly: ['endings'] } };
  await here.saveEdition(worldId, { world }, { world: { ...world, variables } });
  await playIn(here, long.snapshot.story.id, 'Down. [fates: push "Ruin"]');
  expect((await here.listFindings(worldId))[0].found).toEqual(['Escape', 'Ruin']);
});

test('two devices’ finds merge by union', async () => {
  await there.mergeIn(await here.backUp());
  await play(here, 'Out. [endings: push "Escape"] [brave: set true]');
  await play(there, 'Down. [endings: push "Ruin"]', 'Gold. [rich: set true]');
  await here.mergeIn(await there.backUp());
  const [endings, achievements] = await here.listFindings(worldId);
  expect([endings.found.toSorted(), achievements.found]).toEqual([
    ['Escape', 'Ruin'],
    ['Brave', 'Rich'],
  ]);
});
