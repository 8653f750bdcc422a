import { describe, expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { parseReply } from './parse-reply';

const world = worldOf(`
variables:
  oil: { type: number }
  rum: { type: number }
  log: { type: string }
  hold: { type: json, start: [] }`);

const read = (raw: string) => {
  const { text, directives } = parseReply(world, raw);
  return [
    text,
    ...directives.map(({ variable, path, op, value, fault }) =>
      fault ? 'fault' : `${[variable, ...path].join('.')} ${op} ${JSON.stringify(value)}`,
    ),
  ];
};

const HIDDEN: [string, ...string[]][] = [
  ['Done.\n[ oil : SET 3 ]', 'oil set 3'],
  [
    'Done.\n[variable: oil: +1] [var: oil -1] [game-state.oil: *2]',
    'oil add 1',
    'oil subtract 1',
    'oil multiply 2',
  ],
  ['Done.\n[oil: +1,000, rum: −2]', 'oil add 1000', 'rum subtract 2'],
  ['Done.\n[log: cold, wet: it’s dark]', 'log set "cold, wet: it’s dark"'],
  [
    'Done.\n[log: 007] [log: “a ] b”] [log: -lost-]',
    'log set "007"',
    'log set "a ] b"',
    'log set "-lost-"',
  ],
  ['Done.\n[log: set "old mill]', 'log set "\\"old mill"'],
  ['Done.\n[log append "x"]', 'log append "x"'],
  ['Done.\n[state: {"oil": 4}]', 'oil set 4'],
  [
    'Done.\n[hold: push {\n  "id": "rope",\n  "knots": [1, 2]\n}]',
    'hold push {"id":"rope","knots":[1,2]}',
  ],
  ['Done.\n[hold: push {"id": "rope"]', 'hold push {"id":"rope"}'],
  ['Done.\n\n- **[oil: -1]**\n- `[rum: -1]`', 'oil subtract 1', 'rum subtract 1'],
  ['Done.\n```\n[oil: -1]\n```', 'oil subtract 1'],
  ['Done.\n```json\n{"oil": "add 2", "log": "fog"}\n```', 'oil add 2', 'log set "fog"'],
  ['Done.\n[{"op": "delta", "path": "/oil", "value": -2}]', 'oil add -2'],
  ['Done.\n<directive>\noil: +1\n[rum: +1]\n</directive>', 'oil add 1', 'rum add 1'],
  ['Done.\n[state-changes]\n[oil: +1]\n[/state-changes]', 'oil add 1'],
  [
    'Done.\n<updatevariable><Analysis>[oil: +9]</Analysis><jsonpatch>[{"op":"add","path":"/hold/0","value":1}]</jsonpatch></updatevariable>',
    'hold.0 insert 1',
  ],
  ['Done.\n<UpdateVariable><JSONPatch>nonsense</JSONPatch></UpdateVariable>', 'fault'],
  ['Done.\n<UpdateVariable><JSONPatch>[{"op":"delta","path":"/oil","value":-2', 'fault'],
  ['<maintext>\nDone.\n</maintext>\n</state-reminder>'],
  ['<reasoning>[oil: +9]</reasoning>Done.<last-turn-changes>oil: 1</last-turn-changes>'],
  [
    '{"narrative": "Done.", "stateChanges": [{"variableId": "oil", "operation": "add", "value": 2}]}',
    'oil add 2',
  ],
  ['Done.\n[oil: -1', 'fault'],
  ['Done.\n[oi', 'fault'],
];

describe.each(HIDDEN)('%j', (raw, ...directives) => {
  test('is read', () => expect(read(raw)).toEqual(['Done.', ...directives]));

  test('never flashes while it streams', () => {
    for (let end = 0; end <= raw.length; end++) {
      const { text } = parseReply(world, raw.slice(0, end), true);
      expect(text.replace(/[\s*`-]+$/, '')).toSatisfy((shown: string) => 'Done.'.startsWith(shown));
    }
  });
});

test.each([
  '[Day 2: Dusk] and [no colon] and [OOC: the author’s aside]',
  'A [oil set in the wall] lamp, <b>bold</b>, a_b and 1 < 2.',
  '[image: map|alt=A map] [video: https://example.com]',
  '```json\n{"weather": "fog"}\n```',
  'Two  spaces\n\n\n\nand gaps stay.',
  'It ends on [Note: lock',
])('%j is prose', (raw) => expect(read(raw)).toEqual([raw]));

test('a bracket left open costs only its own line', () => {
  expect(read('One. [oil: -1\nTwo. [rum: +1]')).toEqual(['One.\nTwo.', 'fault', 'rum add 1']);
});

test('gaps close without doubled spaces or stray ones before punctuation', () => {
  expect(
    read('[oil: 1] It bites [oil: 1], then [oil: 1] [oil: 1] goes.\r\n[oil: 1]\r\nEnd.')[0],
  ).toBe('It bites, then goes.\nEnd.');
});

test.each([
  'One. \\[oil: +3\\]\n\nTwo.',
  'One. [[oil: +3]]\n\nTwo.',
  'One.\n\n[oil: +3]\n\n\nTwo.',
])('%j leaves nothing behind', (raw) => expect(read(raw)).toEqual(['One.\n\nTwo.', 'oil add 3']));

test.each([
  '[',
  '[oil: {',
  '[oil: "',
  "[oil: ' ",
  '<directive>',
  '<think>x</think>',
  '```\n{',
  ' ',
  '[oil: +1] ',
  '_.set(',
  '\n[{"op":',
])('a megabyte of %j is read to its end', (piece) =>
  expect(parseReply(world, `Start. ${piece.repeat(1e6 / piece.length)}`).text).toMatch(/^Start\./),
);
