import fc from 'fast-check';
import { expect, test } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { playScript } from '$lib/authoring/tests/play-script';
import { entryIndex } from './entry-index';
import { hasKey, Haystack } from './keys';

/** The entries sent for each message, as the capitals in their text. */
async function sentFor(yaml: string, messages: string[], context?: number) {
  const steps = await playScript(worldOf(yaml), {
    context,
    steps: messages.map((say) => ({ say, reply: 'So.' })),
  });
  return steps.map(({ prompt }) =>
    prompt.flatMap(({ content }) => content.match(/\b[A-Z]+(?=-LORE)/g) ?? []).join(' '),
  );
}

test.each([
  ['straße', 'STRASSE', true],
  ['café', 'CAFE\u0301!', true],
  ['ｃａｔ', 'a cat', true],
  ['cat', 'cats', false],
  ['кот', 'котёл', false],
  ['cat', '黒いcatだ', true],
  ['c++', 'c++x', true],
  ['/(a+)+$/', `${'a'.repeat(5000)}!`, false],
  ['/(?=x)/', 'type /(?=x)/ here', true],
])('whole-word key %j in %j', (key, text, wanted) => {
  expect(hasKey(new Haystack(text), key, { wholeWords: true })).toBe(wanted);
});

test('the index finds exactly what a plain search finds', () => {
  const text = (maxLength: number) =>
    fc.string({ unit: fc.constantFrom('a', 'B', ' ', '#', '神'), maxLength });
  fc.assert(
    fc.property(
      fc.array(
        fc.tuple(
          text(4).filter((key) => Boolean(key.trim())),
          fc.boolean(),
        ),
      ),
      text(20),
      (keys, said) => {
        const entries = keys.map(([key, wholeWords], i) => ({
          id: `${i}`,
          text: '',
          keys: [key],
          wholeWords,
        }));
        const haystack = new Haystack(said);
        expect(entryIndex(entries).candidates(haystack)).toEqual(
          new Set(entries.filter((entry) => hasKey(haystack, entry.keys[0], entry))),
        );
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});

test('recursion goes as deep as the world says, and respects each entry’s limits', async () => {
  const entries = `
entries:
  - { keys: one, text: A-LORE two deaf }
  - { keys: two, text: B-LORE three }
  - { keys: three, text: C-LORE four, spreads: false }
  - { keys: four, text: D-LORE }
  - { keys: deaf, text: E-LORE, matchIn: story }`;
  const at = async (recursion: number) =>
    (await sentFor(`settings: { recursion: ${recursion} }${entries}`, ['one']))[0];
  expect([await at(0), await at(1), await at(9)]).toEqual(['A', 'A B', 'A B C']);
});

test('the budget keeps higher priorities, and the prompt keeps its order', async () => {
  const entry = (name: string, priority: number) =>
    `\n  - { keys: all, priority: ${priority}, text: ${name}-LORE ${'word '.repeat(80)} }`;
  expect(
    await sentFor(
      `settings: { loreTokens: 230 }\nentries:${entry('A', 2)}${entry('B', 1)}${entry('C', 3)}`,
      ['all'],
    ),
  ).toEqual(['A C']);
});

test('groups are entered and left by the player’s words', async () => {
  const yaml = `
groups:
  - { id: sea, keys: sail, leaveKeys: land, exclusive: true }
  - { id: sky, keys: fly, exclusive: true }
entries: [{ group: sea, text: SEA-LORE }, { group: sky, text: SKY-LORE }]`;
  expect(await sentFor(yaml, ['wait', 'sail', 'wait', 'fly', 'land and sail', 'land'])).toEqual([
    '',
    'SEA',
    'SEA',
    'SKY',
    'SEA',
    '',
  ]);
});

test('always-on text that does not fit is sent whole, and the player is told', async () => {
  const [step] = await playScript(worldOf(`entries: [{ text: ${'word '.repeat(900)}END }]`), {
    context: 500,
    steps: [{ say: 'Go.', reply: 'So.' }],
  });
  expect(step.prompt[0].content).toContain('END');
  expect(step.notices).toEqual([expect.stringContaining('do not fit')]);
});
