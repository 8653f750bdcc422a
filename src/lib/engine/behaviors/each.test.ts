import { expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { play } from '../../../../tests/support/play-world';

const worldWith = (behaviors: string, more = '') =>
  worldOf(`
variables:
  room: { type: string, start: hall }
  xp: { type: number }
  bag: { type: json, start: [rope, { name: Brass key }] }
  copy: { type: json, start: {} }
  stats: { type: json, start: { str: 3, dex: 1 } }
  foes:
    type: json
    rows: &foe { hp: { type: number, start: 3, min: 0 }, at: { type: string, start: hall } }
    start: { rat: {}, bat: { hp: 1 }, lich: { at: crypt } }
  mob: { type: json, rows: *foe, start: [{ name: imp, hp: 0 }, { name: imp }, { name: imp, hp: 0 }] }
${more}
behaviors:
${behaviors}`);

const press = async (world, ...actions: string[]) =>
  (
    await play(
      world,
      actions.map((action) => ({ action })),
    )
  ).at(-1);

test.each(['it.hp', 'foes.{{it.id}}.hp', 'foes[it.id].hp'])(
  '%s writes to the row, and the next effect sees it',
  async (target) => {
    const world = worldWith(`
  - when: { action: go }
    each: where(foes, it.at == room)
    then: [{ change: '${target}: -1' }, { notify: '{{it.name}} has {{it.hp}}' }]`);
    const { notices, state } = await press(world, 'go');
    expect(notices).toEqual(['rat has 2', 'bat has 0']);
    expect(state.foes.lich.hp).toBe(3);
  },
);

test('becomes watches each row, and a row that only comes back into view has not changed', async () => {
  const world = worldWith(`
  - { when: { action: hit }, each: foes, then: [{ change: 'it.hp: -1' }] }
  - { when: { action: out }, then: [{ change: 'room: set crypt' }] }
  - { when: { action: in }, then: [{ change: 'room: set hall' }] }
  - { when: { becomes: it.hp == 0 }, each: 'where(foes, it.at == room)', then: [{ change: 'xp: +1' }] }`);
  expect((await press(world, 'hit', 'out', 'in')).state.xp).toBe(1);
  expect((await press(world, 'hit', 'hit', 'hit')).state.xp).toBe(2);
});

test('changed and maxFires count each row alone', async () => {
  const world = worldWith(`
  - { when: { action: hit }, each: foes, then: [{ change: 'it.hp: -1' }] }
  - { when: { changed: it.hp }, each: foes, maxFires: 2, then: [{ change: 'xp: +event.old - event.new' }] }`);
  expect((await press(world, 'hit', 'hit', 'hit')).state.xp).toBe(5);
});

test('rows that share a name are told apart, even as the list shifts', async () => {
  const world = worldWith(`
  - when: { action: go }
    each: mob
    then: [{ if: it.hp == 0, then: [{ change: 'it: delete' }], else: [{ change: 'it.hp: +1' }] }]`);
  expect((await press(world, 'go')).state.mob).toEqual([{ name: 'imp', hp: 4, at: 'hall' }]);
});

test('a copy taken half way through the rows is not changed by the rest', async () => {
  const world = worldWith(`
  - when: { action: go }
    each: foes
    then:
      - change: 'it.hp: set 9'
      - { if: it.id == "bat", then: [{ change: { variable: copy, formula: foes } }] }`);
  expect((await press(world, 'go')).state.copy).toMatchObject({ bat: { hp: 9 }, lich: { hp: 3 } });
});

test('events that multiply are stopped at a limit', async () => {
  const raise = (n) => `{ raise: more, params: { n: '{{= try(param.n, 0) * 3 + ${n}}}' } }`;
  const then = `[${[1, 2, 3].map(raise)}]`;
  const world = worldWith(
    `  - { when: { action: go }, then: ${then} }\n  - { when: { event: more }, then: [{ change: 'xp: +1' }, ${then.slice(1)} }`,
    'settings: { rounds: 20 }',
  );
  expect((await press(world, 'go')).state.xp).toBe(29_523);
});

test.each([
  ['{{bag}}', 'rope, Brass key'],
  ['{{foes}}', 'Rat, Bat, Lich'],
  ['{{= join(keys(where(stats, it > 1 or it.id == "luck")))}}', 'str'],
  ['{{= sum(foes, it.hp)}} {{= sum(stats)}} {{= sum(1, 2)}}', '7 4 3'],
  ['{{= max(map(foes, it.hp))}} {{foes.RAT.hp}} {{= 0.1 + 0.2}}', '3 3 0.3'],
  ['{{= count(foes, any(foes, it.at == outer.at and it.id != outer.id))}}', '2'],
  [
    '{{= sum(foes, 2)}} {{= sum(where(foes, it.hp > 9), 2)}} {{= join(map(foes, it.name))}}',
    '6 0 rat, bat, lich',
  ],
  ['{{= all(foes, it.hp > 1)}} {{= count(mob)}}', 'false 3'],
])('the player reads %s as "%s"', async (text, shown) => {
  const world = worldWith(`  - { when: { action: go }, then: [{ notify: '${text}' }] }`);
  expect((await press(world, 'go')).notices).toEqual([shown]);
});
