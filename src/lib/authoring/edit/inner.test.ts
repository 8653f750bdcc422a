import { expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import type { World } from '$lib/engine/world/types';
import { lintWorld } from '../lint/lint';
import { playScript, playStep, scratchStory } from '../tests/play-script';
import { scriptOf } from '../tests/record';
import { runWorldTests } from '../tests/world-tests';
import { innerFault, removeInner, renameInner } from './inner';
import { renameItem } from './rename';
import { usersOf } from './users';

const WORLD = worldOf(`
openings: [{ text: 'A rat with {{foes.rat.hp}}. [foes.bat.hp: +1]', set: { foes.rat: { hp: 5 } } }]
entries:
  - { id: foes, each: 'where(foes, it.hp > 0)', text: '{{it.id}}: {{it.hp}} of {{= it["hp"] + hero.hp}}. Mind their hp.' }
variables:
  gold: { type: number, min: 0, behaviorRules: A find is +5. }
  hero: { type: json, model: read, fields: { hp: { type: number, start: 9, min: 0 } } }
  foes:
    type: json
    behaviorRules: 'Write [foes.rat.hp: -1] for a blow.'
    show: it.hp >= 0
    rows:
      hp: { type: number, start: 4, min: 0 }
      down: { type: boolean, formula: it.hp == 0 }
    start: { rat: { hp: 3 }, bat: {} }
  living: { type: json, formula: 'where(foes, it.hp > 0)' }
  total: { type: number, formula: 'sum(living, it.hp)' }
actions:
  - id: hit
    params: { foe: { from: foes } }
    require: [{ if: 'foes[param.foe].hp > 0', else: '{{param.foe}} is down.' }]
    then:
      - let: { target: 'foes[param.foe]' }
      - { if: target.hp > 0, then: [{ change: 'foes.{{param.foe}}.hp: -1' }] }
      - change: 'foes: merge { "imp": { "hp": 2 } }'
behaviors:
  - { id: mend, when: { changed: it.hp }, each: foes, if: it.hp == 1, then: [{ change: 'it.hp: +hero.hp' }] }
widgets: [{ type: roster, variable: foes, columns: [hp, down], buttons: [{ name: Hit, action: hit, params: { foe: rat } }] }]
tests:
  - steps:
      - { action: hit, params: { foe: rat }, expect: 'foes.rat == { "hp": 4, "down": false }' }
      - { say: I hit, does: [{ action: hit, params: { foe: bat } }], reply: 'Ow. [foes.rat.hp: -2]', expect: total == 8 }
`);
const HP = { kind: 'variable', id: 'foes', keys: ['hp'] } as const;
const ref = (given) => ({ ...given, keys: [...given.keys] });

async function expectSound(world: World) {
  expect(lintWorld(world).filter(({ level }) => level !== 'note')).toEqual([]);
  expect((await runWorldTests(world)).tests[0]?.failures).toEqual([]);
}

test('a renamed field is followed everywhere, and its namesake in another record is not', async () => {
  await expectSound(WORLD);
  const world = renameInner(WORLD, ref(HP), 'health');
  await expectSound(world);
  expect(JSON.stringify(world).match(/.{6}\bhp\b/g)).toEqual([
    ' hero.hp',
    'their hp',
    'ds":{"hp',
    'ly":["hp',
    '+hero.hp',
  ]);
  expect(Object.keys(world.variables.foes?.rows ?? {})).toEqual(['health', 'down']);
  expect(innerFault(world, ref({ ...HP, keys: ['down'] }), 'hp')).toMatch(/Stories still keep/);
  expect(innerFault(world, ref({ ...HP, keys: ['down'] }), 'Health')).toMatch(/Another field/);
});

test('a renamed parameter, variable or action is followed into actions, widgets and tests', async () => {
  const world = renameInner(WORLD, ref({ kind: 'action', id: 'hit', keys: ['foe'] }), 'enemy');
  expect(JSON.stringify(world)).not.toMatch(/\bfoe\b/);
  await expectSound(world);
  await expectSound(renameItem(WORLD, 'variable', 'foes', { id: 'wild-things', name: 'Wild' }));
  await expectSound(renameItem(WORLD, 'action', 'hit', { id: 'strike', name: 'Strike' }));
});

test('a removed field takes its values, columns and changes along, and lint names what read it', () => {
  expect(usersOf(WORLD, ref(HP)).map(({ item }) => item.id)).toEqual(
    expect.arrayContaining(['hit', 'mend', 'living', 'total']),
  );
  const world = removeInner(WORLD, ref(HP));
  expect(world.variables.foes?.start).toEqual({ rat: {}, bat: {} });
  expect(world.widgets?.[0]).toMatchObject({ columns: ['down'] });
  expect(world.behaviors[0]?.then).toEqual([]);
  expect(lintWorld(world).map(({ message }) => message)).toContain(
    '"foes" has no field "hp". It has: down.',
  );
});

test('a story played before the renames keeps its values, and saves as a test with the new ids', async () => {
  const session = await scratchStory(WORLD);
  await playStep(
    session,
    { steps: [] },
    { say: 'Hi', reply: 'Coins. [Gold: +5] [foes.rat.hp: -2]' },
  );
  const world = renameItem(renameInner(WORLD, ref(HP), 'health'), 'variable', 'gold', {
    id: 'coins',
    name: 'Coins',
  });
  const played = scriptOf(session);
  session.refresh({ world });
  const after = { coins: 5, foes: { rat: { health: 3 } } };
  expect(session.snapshot.state.variables).toMatchObject(after);
  expect(scriptOf(session).steps[0]).toMatchObject({
    reply: 'Coins. [coins: +5] [foes.rat.health: -2]',
  });
  expect((await playScript(world, played))[0]?.state).toMatchObject(after);
});
