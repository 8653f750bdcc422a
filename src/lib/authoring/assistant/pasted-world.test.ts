import { expect, test } from 'vitest';
import { WORLD_SPEC } from '../spec/world-spec';
import { changesBetween, withChanges } from '../parts/changes';
import { readPastedWorld } from './pasted-world';

const YAML = `name: Ward
taleloom: 1
entries:
  - name: Note
    text: |
      It reads:
      \`\`\`
      RUN
      \`\`\`
      and no more.
`;
const fence = (text: string, tag = 'yaml') => `\`\`\`${tag}\n${text}\`\`\``;
const clean = readPastedWorld(YAML).value;

test.each([
  ['a fence and talk', `Sure! Here: it is.\n\n${fence(YAML)}\n\nWant more?\n${fence('hp: 1\n')}`],
  ['no tag', fence(YAML, '')],
  ['tildes', `~~~yml\n${YAML}~~~`],
  ['Windows line ends and a mark', `\uFEFF${fence(YAML)}`.replaceAll('\n', '\r\n')],
  ['an indented fence', `1. The world:\n${fence(YAML).replace(/^/gm, '   ')}`],
  [
    'talk and no fence',
    `Here is your world:\nyaml\nCopy code\n${YAML}\nNotes: tell me what you think!`,
  ],
  ['an earlier try', `${fence('taleloom: 1\nname: Old\n')}\nOops, again:\n${fence(YAML)}`],
  ['JSON', `Here:\n${fence(`${JSON.stringify(clean, null, 2)}\n`, 'json')}`],
  ['JSON on one line', JSON.stringify(clean)],
])('%s reads as the clean world does', (_, text) => {
  expect(clean?.entries[0]?.text).toContain('and no more.');
  expect(readPastedWorld(text)).toEqual({ value: clean, problems: [] });
});

test.each([
  ['I cannot help with that.', /no world in it/],
  [fence(YAML).slice(0, -30), /probably cut off/],
  [`Here:\n${fence(`${YAML}entrys: []\n`)}`, /line 11.*Unknown key "entrys"/],
  [`${YAML}Variables:\n  hp: { type: number }\n`, /Unknown key "Variables"/],
])('a bad paste names its cause (%#)', (text, cause) => {
  const { value, problems } = readPastedWorld(text);
  expect(value).toBeUndefined();
  expect(`${problems[0]?.where} ${problems[0]?.message}`).toMatch(cause);
});

test('the changes between two worlds turn one into the other', () => {
  const worlds = WORLD_SPEC.split('## A complete world').flatMap(
    (part, i) => (i && readPastedWorld(part).value) || [],
  );
  expect(worlds).toHaveLength(4);
  for (const old of worlds) {
    for (const next of worlds)
      expect(changesBetween(withChanges(old, changesBetween(old, next)), next)).toEqual([]);
  }
});

test('a pasted world warns of text that a comment has cut short', () => {
  const { value, warnings } = readPastedWorld(
    'taleloom: 1\nname: Inn\nentries:\n  - text: Room #4',
  );
  expect(value?.entries[0]?.text).toBe('Room');
  expect(warnings).toMatchObject([{ level: 'warning', where: 'line 4' }]);
});
