import { expect, test } from 'vitest';
import { LIMITS } from '$lib/base/limits';
import { validateWorld } from '$lib/engine/world/validate';
import { readWorldYaml } from './world-yaml';

const HEAD = 'taleloom: 1\nname: Test\n';

test.each([
  ['entries:\n  - text: a\n    kyes: [b]', 'line 5', 'Unknown key "kyes"'],
  ['entries:\n  - name: a', 'line 4', '"text" is missing'],
  ['entries:\n\t- text: a', 'line 4', 'spaces, not tabs'],
  ['entries:\n  - text: He said: go', 'line 4', 'Put quotes'],
  ['openings:\n  - text: {{user}}', 'line 4', 'Put quotes'],
  ['openings:\n  - text: {{user}} wakes', 'line 4', 'Put quotes'],
  ['openings:\n  - text: "Go," she says.', 'line 4', 'Put quotes'],
  ['openings:\n  - text: *waves*', 'line 4', 'Put quotes'],
  ['openings:\n  - text: !Run now', 'line 4', 'Put quotes'],
  ['author: A\nname: Again', 'line 4', '"name" is written twice'],
  ['variables:\n  hp: { type: integer }', 'line 4', 'one of number, string, boolean, json'],
  [
    'variables:\n  hp:\n    type: number\n    maxRise: lots',
    'line 6',
    '"maxRise" must be a number, not "lots"',
  ],
  ['behaviors:\n  - when: { every: often }', 'line 4', '"every" must be a number'],
  ['behaviors:\n  - when: sometimes', 'line 4', 'Use one of: start, turn'],
  [
    'behaviors:\n  - when: turn\n    then:\n      - notify: Hi\n        stile: info',
    'line 7',
    'Unknown key "stile"',
  ],
  [
    'behaviors:\n  - when: turn\n    then:\n      - shout: Hi',
    'line 6',
    'Use one of: change, notify',
  ],
])('%j is refused with its line and cause', (yaml, line, cause) => {
  const { value, problems } = readWorldYaml(HEAD + yaml);
  expect(value).toBeUndefined();
  expect(problems[0]).toMatchObject({
    where: expect.stringContaining(line),
    message: expect.stringContaining(cause),
  });
});

test('a file as people type it reads like a clean one', () => {
  const typed =
    '\uFEFFtaleloom: "1"\r\nname: 1984\r\nauthor:\r\nentries:\r\n  - { name: Room 101, keys: rats, enabled: no, order: "2", text: 5 }\r\n';
  expect(readWorldYaml(typed).value).toMatchObject({
    id: '1984',
    name: '1984',
    entries: [{ id: 'room-101', keys: ['rats'], enabled: false, order: 2, text: '5' }],
  });
});

test('text that looks like a number stays as typed, and a number is still one', () => {
  const { value } = readWorldYaml(`${HEAD}
entries: [{ name: 007, keys: [0451, 1.50, True], text: 3.10, order: 010 }]
variables:
  code: { type: string, start: 1.50 }
  gold: { type: number, start: 1.50, max: "1,000" }
  bag: { type: json, start: [1.50, { pin: 0451 }] }`);
  expect(value).toMatchObject({
    entries: [{ name: '007', keys: ['0451', '1.50', 'True'], text: '3.10', order: 10 }],
    variables: {
      code: { start: '1.50' },
      gold: { start: 1.5, max: 1000 },
      bag: { start: [1.5, { pin: '0451' }] },
    },
  });
});

test('a list may be typed with commas alone, a fixed word in any case, and a part reused', () => {
  const { value } = readWorldYaml(`${HEAD}
theme: { messages: Cards }
entries:
  - &first
    keys: cellar, trap door
    text: a
  - <<: *first
    keys: /a{1,2}/`);
  expect(value).toMatchObject({
    theme: { messages: 'cards' },
    entries: [{ keys: ['cellar', 'trap door'] }, { keys: ['/a{1,2}/'], text: 'a' }],
  });
});

test('types go by the editor’s words too, and a quoted start takes its type', () => {
  const { value } = readWorldYaml(
    `${HEAD}variables: { a: { type: Number, start: "100" }, b: { type: Switch, start: "true" } }`,
  );
  expect(value?.variables).toEqual({
    a: { type: 'number', start: 100 },
    b: { type: 'boolean', start: true },
  });
});

test('a newer format is named as such', () => {
  expect(readWorldYaml('taleloom: 2\nname: Later\nsomething: new').problems[0].message).toContain(
    'newer Taleloom',
  );
});

test.each([
  ['50,000 entries', { entries: Array(LIMITS.entries + 1).fill({ text: '' }) }],
  ['5,000 behaviors', { behaviors: Array(LIMITS.behaviors + 1).fill({ when: 'turn' }) }],
  [
    '2,000 variables',
    {
      variables: Object.fromEntries(
        Array.from({ length: LIMITS.variables + 1 }, (_, i) => [`v${i}`, { type: 'number' }]),
      ),
    },
  ],
  ['64 levels', { extra: { deep: JSON.parse('['.repeat(65) + ']'.repeat(65)) } }],
  ['1 MB', { variables: { log: { type: 'string', start: 'x'.repeat(LIMITS.valueSize) } } }],
])('the limit of %s is refused by name', (limit, parts) => {
  expect(validateWorld({ taleloom: 1, name: 'Big', ...parts }).problems).toMatchObject([
    { message: expect.stringContaining(`limit of ${limit}`) },
  ]);
});

test.each(['Room #4', 'Room # 4', '12 #4', '#4 Baker Street'])('warns that a # cuts %s', (text) => {
  const { warnings } = readWorldYaml(`taleloom: 1\nname: Inn # a remark\ndescription: ${text}`);
  expect(warnings).toMatchObject([{ level: 'warning', where: 'line 3' }]);
});

test('reads many aliases, and gives the line of those that multiply or loop', () => {
  const head = 'taleloom: 1\nname: Inn\n';
  const entries = `entries:\n  - text: &same Rain.\n${'  - text: *same\n'.repeat(150)}`;
  expect(readWorldYaml(head + entries).value?.entries).toHaveLength(151);
  const levels = Array.from({ length: 9 }, (_, i) => `  - &a${i + 1} [${`*a${i}, `.repeat(10)}]\n`);
  expect(readWorldYaml(`${head}tags:\n  - &a0 x\n${levels.join('')}`).problems).toMatchObject([
    { where: 'line 11', message: expect.stringContaining('past the limit') },
  ]);
  expect(readWorldYaml(`${head}extra: &a {x: *a}`).problems).toMatchObject([{ where: 'line 3' }]);
});
