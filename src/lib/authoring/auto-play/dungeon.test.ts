import { describe, expect, it } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { replayNode } from '../explain/replay';
import { explainAction } from '../explain/why-action';
import { playScript } from '../tests/play-script';
import { runWorldTests } from '../tests/world-tests';
import { explore } from './explore';
import { Run } from './run';

const ROOMS = Array.from({ length: 12 }, (_, i) => `r${i}`);

/** A corridor with a foe in every other room. The way out is at the start, and needs the crown from the end. */
const DUNGEON = `
questions:
  - { id: calling, type: choice, variable: calling }
  - { id: gifts, type: points, variables: [stats], budget: 3 }
variables:
  calling: { type: string, options: [thief, priest], model: read }
  stats: { type: json, model: read, fields: { might: { type: number, min: 0, max: 3 }, wit: { type: number, min: 0, max: 3 } } }
  hp: { type: number, start: 8, min: 0, max: 8, model: read }
  draughts: { type: number, start: 2, min: 0, spent: true, model: read }
  room: { type: string, start: r0, model: read }
  bag: { type: json, model: read }
  exits: { type: json, model: hidden, start: ${JSON.stringify(Object.fromEntries(ROOMS.map((id, i) => [id, [ROOMS[i - 1], ROOMS[i + 1]].filter(Boolean)])))} }
  foes:
    type: json
    show: it.at == room
    rows:
      hp: { type: number, start: 3, min: 0, model: read }
      at: { type: string, model: read }
      fear: { type: number, min: 0, max: 10, maxRise: 4 }
    start: { ${[2, 4, 6, 8, 10].map((i) => `f${i}: { at: r${i} }`)} }
actions:
  - id: go
    means: Walks on.
    params: { to: { from: 'exits[room]' } }
    require: [{ if: 'not any(foes, it.at == room and it.hp > 0)' }]
    then: [{ change: 'room: set {{param.to}}' }]
  - id: strike
    means: Attacks.
    params: { foe: { from: 'where(foes, it.at == room and it.hp > 0)' } }
    check: { roll: 1d20 + stats.might, against: 11 }
    pass: [{ change: 'foes[param.foe].hp: -1d4' }]
    fail: [{ change: 'hp: -1d3' }]
  - { id: drink, means: Drinks., then: [{ change: 'draughts: -1' }, { change: 'hp: +6' }] }
  - { id: pray, means: Prays., if: calling == "priest", then: [{ notify: Silence. }] }
  - { id: take, means: Takes the crown., if: 'room == "r11" and not (bag contains "crown")', then: [{ change: 'bag: push crown' }] }
  - id: leave
    means: Leaves.
    if: room == "r0" and bag contains "crown"
    then: [{ if: hp > 99, then: [{ end: Unscathed }], else: [{ end: Crowned }] }]
  - { id: fly, means: Flies., require: [{ if: len(bag) > 5 }] }
behaviors:
  - { when: { becomes: hp <= 0 }, then: [{ end: Slain }] }
  - { id: rout, each: foes, when: { becomes: it.fear >= 6 }, then: [{ notify: It quails. }] }
tests: [{ steps: [{ action: drink }] }]
`;

describe('a world of records and actions', async () => {
  const world = worldOf(DUNGEON);
  const report = await explore(world, { runs: 40, turns: 30, seed: 1 });

  it('is played to its far ending, by a script that can be played again', async () => {
    const { script } = report.endings.find(({ name }) => name === 'Crowned');
    expect((await playScript(world, script)).at(-1).ending).toBe('Crowned');
  });

  it('shows what is dead, and nothing else as such', () => {
    const dead = report.findings.filter(({ kind }) => kind.startsWith('never'));
    expect(dead.map(({ title }) => title)).toEqual([
      'The ending “Unscathed” never came',
      '“fly” was never taken',
    ]);
    expect(dead[1].detail).toContain('len(bag) > 5 is false');
  });

  it('gives the odds of each action and of each choice', () => {
    const { odds, choices } = report.actions.find(({ id }) => id === 'strike');
    expect(Math.abs(odds - 0.575)).toBeLessThan(0.08);
    expect(choices[0]).toMatchObject({ name: 'f2', odds: expect.any(Number) });
  });

  it('has its untested actions listed', async () => {
    const { unreached } = await runWorldTests(world);
    expect(unreached.filter(({ kind }) => kind === 'action').map(({ id }) => id)).toEqual([
      'go',
      'strike',
      'pray',
      'take',
      'leave',
      'fly',
    ]);
  });

  it('says why each action was or was not taken', async () => {
    const run = await Run.start(world, {});
    await run.play({ say: 'On', does: [{ action: 'go', params: { to: 'r1' } }], reply: 'Dust.' });
    const node = run.path.at(-1);
    const replay = replayNode(
      run.session.sceneAfter(node.parent),
      run.session.stateAt(node.parent),
      node,
    );
    expect(replay.shown.state.variables.room).toBe('r1');
    expect(world.actions.slice(0, 4).map((action) => explainAction(replay, action))).toEqual([
      'It was done.',
      'There is nothing to choose for its parameter “foe”.',
      expect.stringContaining('did not read'),
      'It is not offered. calling == "priest" is false: calling is "thief".',
    ]);
  });
});

it('runs behaviors’ code', async () => {
  const world = worldOf(`
variables: { gold: { type: number, start: 10, min: 0, model: read } }
behaviors:
  - { when: turn, code: "ctx.set('gold', 0)" }
  - { when: turn, if: gold == 0, then: [{ end: Robbed }] }`);
  expect((await explore(world, { runs: 2, turns: 3, seed: 1 })).endings).toMatchObject([
    { name: 'Robbed', runs: 2 },
  ]);
});

it('takes a check with many options no more often than another deed', async () => {
  const world = worldOf(`
variables: { luck: { type: number, min: 0, model: read } }
actions:
  - { id: dig, means: Digs., check: { roll: 1d20, against: 1 }, pass: [{ change: 'luck: +1' }] }
  - id: attempt
    means: Anything else.
    params: { bonus: { options: [1, 2, 3] }, difficulty: { options: [0, 1, 2] } }
    check: { roll: 1d20 + param.bonus, against: param.difficulty }
    pass: [{ change: 'luck: +1' }]`);
  const { actions } = await explore(world, { runs: 4, turns: 20, seed: 1 });
  const [dig, attempt] = actions.map(({ taken }) => taken);
  expect(attempt).toBeGreaterThan(0);
  expect(attempt).toBeLessThanOrEqual(dig);
});
