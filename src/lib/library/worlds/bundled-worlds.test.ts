import { readdirSync, readFileSync } from 'node:fs';
import { assert, describe, expect, test } from 'vitest';
import { offerOf } from '$lib/engine/actions/offer';
import { lintWorld } from '$lib/authoring/lint/lint';
import { readWorldYaml } from '$lib/formats/yaml/world-yaml';
import { playScript, scratchStory } from '$lib/authoring/tests/play-script';
import { runWorldTests } from '$lib/authoring/tests/world-tests';

const ROOT = 'static/worlds';

function read(folder: string) {
  const source = readFileSync(`${ROOT}/${folder}/world.yaml`, 'utf8');
  const { value, problems } = readWorldYaml(source);
  if (!value) throw new Error(JSON.stringify(problems));
  return { source, problems, world: value };
}

test('the dungeon comes first, since the tour replays the first world', () => {
  expect(readdirSync(ROOT)[0]).toBe('dungeon');
});

describe.each(readdirSync(ROOT))('%s', (folder) => {
  const { source, problems, world } = read(folder);

  test('has no error or warning', () => {
    expect([...problems, ...lintWorld(world)]).toEqual([]);
  });

  test('has the files that it names, and no others', () => {
    const files = readdirSync(`${ROOT}/${folder}/assets`).map((file) => `assets/${file}`);
    expect(new Set(source.match(/assets\/[\w-]+\.\w+/g))).toEqual(new Set(files));
  });

  test('passes its tests, which fire every behavior and send every conditional entry', async () => {
    const { tests, unreached } = await runWorldTests(world);
    expect(tests.filter(({ failures }) => failures.length)).toEqual([]);
    expect(unreached).toEqual([]);
  });

  test('expects every ending in a test', () => {
    const rules = JSON.stringify([world.behaviors, world.actions]);
    const endings = [...rules.matchAll(/"end":"([^"]+)"/g)].map(([, name]) => name);
    const expected = world.tests?.flatMap(({ steps }) => steps.map((step) => step.expect)).join();
    expect(endings.length).toBeGreaterThan(1);
    for (const ending of endings) expect(expected).toContain(`ending == "${ending}"`);
  });
});

test('the narrator is not told who killed Pabst until the player has proved it', async () => {
  const { world } = read('not-a-drop');
  const script = world.tests?.find(({ name }) => name === 'The whole case, and the truth');
  assert(script);
  // She knows it herself, so her own turn is left to the narrator.
  const steps = script.steps.map((it) =>
    it.say ? { ...it, say: it.say.replace('Miss Oake', 'her') } : it,
  );
  const turns = (await playScript(world, { ...script, steps })).filter(
    ({ prompt }) => prompt.length,
  );
  const knows = turns.map(({ prompt }) => /blind|pushed/.test(JSON.stringify(prompt)));
  expect(turns.length).toBeGreaterThan(8);
  expect(knows).toEqual(turns.map(({ state }) => state.solved));
  expect(knows.at(-1)).toBe(true);
});

test.each([
  ['umbrellas', 'strike', {}],
  ['umbrellas', 'soothe', {}],
  ['umbrellas', 'slip', {}],
  ['ledgers', 'search', {}],
  ['trunks', 'open', { how: 'force' }],
  ['waiting', 'invite', {}],
  ['stall', 'haggle', {}],
])('in the dungeon’s %s, the button to %s shows its odds', async (room, action, params) => {
  const { world } = read('dungeon');
  const session = await scratchStory(world);
  await session.correct({ room });
  expect(offerOf(world, session.snapshot.state, { action, params }).odds).toBeGreaterThan(0);
});
