import { expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { playScript, scratchStory } from '$lib/authoring/tests/play-script';
import type { ScriptStep } from '../world/types';

const VARIABLES = `variables: { a: { type: number }, b: { type: number }, log: { type: string }, bag: { type: json }, double: { type: number, formula: a * 2 } }`;
const worldWith = (behaviors: string) => worldOf(`${VARIABLES}\nbehaviors:${behaviors}`);
const play = (behaviors: string, ...steps: ScriptStep[]) =>
  playScript(worldWith(behaviors), { steps });
const turn = (reply = 'So.', say = 'Go.') => ({ say, reply });
const sent = ({ prompt }: { prompt: { content: string }[] }) =>
  prompt.map(({ content }) => content).join('\n');

test('becomes looks at a whole batch, formulas included, and never fires at the start', async () => {
  const steps = await play(
    `
  - { when: { becomes: double >= 10 }, then: { change: "log: append +" } }
  - { when: { becomes: a == 0 }, then: { change: "log: append 0" } }
  - { when: { becomes: turn >= 3 }, then: { change: "log: append T" } }`,
    turn('So. [a: 9] [a: 1]'),
    turn('So. [a: 5]'),
    turn('So. [a: 6]'),
    turn('So. [a: 0]'),
  );
  expect(steps.map(({ state }) => state.log)).toEqual(['', '+', '+T', '+T0']);
});

test('a chain stops after five rounds and says so, unless the world asks for more', async () => {
  const links = Array.from(
    { length: 7 },
    (_, i) =>
      `\n  - { name: Link ${i}, when: { ${i ? `event: e${i}` : 'action: go'} }, then: [change: "a: +1", raise: e${i + 1}] }`,
  ).join('');
  const session = await scratchStory(worldWith(links));
  const { trace } = await session.act('go');
  expect(session.snapshot.state.variables.a).toBe(5);
  expect(trace.faults).toEqual([expect.stringMatching(/after 5 rounds.*Link 5/)]);
  expect((await play(`${links}\nsettings: { rounds: 7 }`, { action: 'go' }))[0].state.a).toBe(7);
});

test('parameters reach conditions, values and notices, and keep their type', async () => {
  const steps = await play(
    `
  - when: { action: buy }
    if: param.price <= 5
    otherwise: Too dear
    then: [change: "a: +param.price", change: { variable: bag, op: push, value: "{{param.price}}" }, notify: "Got {{param.item}}"]`,
    { action: 'buy', params: { price: '4', item: '{{user}}' } },
    { action: 'buy', params: { price: 6 } },
  );
  expect(steps.map(({ notices }) => notices)).toEqual([['Got {{user}}'], ['Too dear']]);
  expect(steps[1].state).toMatchObject({ a: 4, bag: [4] });
});

test('a regenerated reply rolls the same dice, whatever else fires first', async () => {
  const steps = await play(
    `
  - { when: { replySays: storm }, priority: 9, then: { change: "b: 1d1000" } }
  - { when: turn, then: { change: "a: 3d1000" } }`,
    turn('Calm.'),
    { regenerate: 'A storm.' },
    turn(),
  );
  expect(steps[1].state.a).toBe(steps[0].state.a);
  expect(steps[1].state.b).toBeGreaterThan(0);
  expect(steps[2].state.a).not.toBe(steps[0].state.a);
});

test('picks follow their weights and avoid recent ones', async () => {
  const steps = await play(
    `\n  - { when: { action: draw }, then: { change: { variable: log, op: append, pick: [x, y, z], weights: [1, 1, 0], avoid: { history: bag, last: 1 } } } }`,
    ...Array(6).fill({ action: 'draw' }),
  );
  expect(['xyxyxy', 'yxyxyx']).toContain(steps[5].state.log);
});

test('a failed chance is rolled afresh on the next press or tick', async () => {
  const steps = await play(
    `\n  - { when: { action: try }, chance: 50, then: { change: "a: +1" } }`,
    ...Array(60).fill({ action: 'try' }),
  );
  expect(steps.at(-1)?.state.a).toSatisfy((hits: number) => hits > 15 && hits < 45);
});

test('more than 1,000 dice are refused by that limit’s name', async () => {
  const [{ refused }] = await play(`\n  - { when: turn, then: { change: "a: +1001d6" } }`, turn());
  expect(refused[0].reason).toContain('limit of 1,000 dice');
});

test('instructions last their turns, and switches, clocks and endings work', async () => {
  const steps = await play(
    `
  - { when: start, then: [{ instruct: "WHISPER {{a}}", turns: 2 }, switchOff: { variable: b }] }
  - { when: { atTurn: 3 }, then: { switchOn: { variable: b } } }
  - { when: { clock: 5 }, then: { change: "a: +1" } }
  - { when: { changed: b }, then: { end: "From {{event.old}} to {{event.new}}" } }`,
    turn('So. [b: 1]'),
    { clock: 5 },
    turn(),
    turn(),
    turn('So. [b: 2]'),
  );
  expect(steps.map((step) => /WHISPER \d/.exec(sent(step))?.[0])).toEqual([
    'WHISPER 0',
    undefined,
    'WHISPER 1',
    undefined,
    undefined,
  ]);
  expect(steps[0].refused[0].reason).toContain('switched off');
  expect(sent(steps[0])).not.toContain('\nb: 0');
  expect(steps[4].notices).toEqual(['From 0 to 2']);
});

test.each([
  ['bag: push {{param.item}}', 'bag', ['rope']],
  ['bag: push {{param.item}} of {{param.n}}', 'bag', ['rope of 2']],
  [
    'bag: push {"name": {{param.item}}, "tag": "a {{param.n}}"}',
    'bag',
    [{ name: 'rope', tag: 'a 2' }],
  ],
  ['bag: set [{{param.n}}, 1]', 'bag', [2, 1]],
  ['a: +{{param.n}}', 'a', 2],
  ['log: {{param.item}}', 'log', 'rope'],
])('a macro needs no quotes in %s', async (change, id, value) => {
  const [{ state }] = await play(
    ` [{ when: { action: go }, then: [change: ${JSON.stringify(change)}] }]`,
    { action: 'go', params: { item: 'rope', n: 2 } },
  );
  expect(state[id]).toEqual(value);
});

test('a sign before a name or a macro is arithmetic on a part of a table too', async () => {
  const steps = await play(
    ` [{ when: { action: go }, then: [change: "bag.salt: +a * 2", change: "bag.{{param.good}}: -{{a}}"] }]`,
    { set: { a: 3, bag: { salt: 1, silk: 5 } } },
    { action: 'go', params: { good: 'silk' } },
  );
  expect(steps[1].state.bag).toEqual({ salt: 7, silk: 2 });
});

test('a raised event can pass a parameter on', async () => {
  const steps = await play(
    `
  - { when: { action: use }, then: [{ raise: used, params: { what: "{{param.item}}" } }] }
  - { when: { event: used }, then: [change: "bag: delete {{param.what}}"] }`,
    { set: { bag: ['rope', 'salt'] } },
    { action: 'use', params: { item: 'rope' } },
  );
  expect(steps[1].state.bag).toEqual(['salt']);
});
