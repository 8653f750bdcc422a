import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DEFAULT_RATES, estimateTokens } from '$lib/base/tokens';
import type { StoryNode } from '../story/node';
import { emptyTrace } from '../story/trace';
import { PassageIndex } from './passage-index';
import { passagesOf } from './passages';
import { searchStory } from './search';
import { shortenToTokens } from './shorten-to-tokens';
import { editsIn, summariesOn } from './summaries';
import { joinParts, newestParts } from './summary-parts';
import { termsOf } from './terms';

const SEEDED = { seed: 8, numRuns: 150 };
const prose = fc
  .array(fc.constantFrom('word ', 'End. ', '\n', '罗盘', '。', '😀', 'x'.repeat(90)), {
    maxLength: 300,
    size: 'max',
  })
  .map((pieces) => pieces.join(''));
const turn = (id: string, said: string, text: string) =>
  ({ id, input: { kind: 'reply', said, raw: text }, text, trace: emptyTrace() }) as StoryNode;

it('cuts any text into short, well-formed passages that lose nothing', () => {
  fc.assert(
    fc.property(prose, (text) => {
      const passages = passagesOf(text);
      expect(passages.join('')).toBe(text);
      expect(passages.every((each) => each.length <= 360 && each.isWellFormed())).toBe(true);
    }),
    SEEDED,
  );
});

it('shortens any text to its tokens', () => {
  fc.assert(
    fc.property(prose, fc.nat(400), (text, most) => {
      expect(estimateTokens(shortenToTokens(text, most, DEFAULT_RATES))).toBeLessThanOrEqual(most);
    }),
    SEEDED,
  );
});

it('gives a word the same term in any case, width or company', () => {
  expect(termsOf('The ＬＡＮＴＥＲＮＳ，罗盘')).toEqual(['lantern', '罗', '盘', '罗盘']);
  expect(termsOf('the lantern’s')).toEqual(['lantern']);
});

it('answers as a fresh index would, whatever it indexed before', () => {
  const sentence = fc.array(fc.constantFrom(...'oak elm ash yew fir box fig'.split(' ')), {
    maxLength: 3,
  });
  const list = fc.array(
    fc.array(
      sentence.map((words) => words.join(' ')),
      { maxLength: 2 },
    ),
  );
  fc.assert(
    fc.property(list, list, list, fc.nat(20), (trunk, left, right, limit) => {
      const [used, fresh] = [0, 1].map(() => new PassageIndex<string[]>((source) => source));
      const path = [...trunk, ...right];
      const count = Math.min(limit, path.length);
      used?.update([...trunk, ...left]);
      const hits = used?.search(path, count, [['oak yew', 1]], 50);
      expect(hits).toEqual(fresh?.search(path, count, [['oak yew', 1]], 50));
      expect(hits?.every(({ source }) => source < count)).toBe(true);
    }),
    SEEDED,
  );
});

it('knows a stale summary even if it was never deleted', () => {
  const path = [turn('a', '', 'One.'), turn('b', '', 'Two.')];
  const edit = (text: string) => path.with(0, { ...turn('a', '', text), edited: true });
  const summary = { storyId: 's', lastNode: 'b', text: '', edits: editsIn(edit('Uno.')) };
  const served = [edit('Uno.'), edit('Eins.'), path].map(
    (nodes) => summariesOn(nodes, new Map([['b', summary]])).length,
  );
  expect(served).toEqual([1, 0, 0]);
});

it('searches both speakers for every word, taken as typed, newest first', () => {
  const path = [
    turn('a', 'I ask (twice).', 'Mara’s **lamp** is lit.'),
    turn('b', 'The lamp?', 'It is out.'),
  ];
  const turnsWith = (query: string) => searchStory(path, query, 9).findings.map(({ turn }) => turn);
  expect(['LAMP', "mara's (twice", '.*', ' '].map(turnsWith)).toEqual([[2, 1], [1], [], []]);
  expect(searchStory(path, 'lamp', 1)).toMatchObject({
    total: 2,
    findings: [{ before: 'The ', match: 'lamp', after: '?\nIt is out.' }],
  });
});

it('keeps every part of a summary that fits whole, and the newest of one that does not', () => {
  fc.assert(
    fc.property(fc.array(prose.filter(Boolean), { minLength: 2 }), (texts) => {
      const parts = texts.map((text) => ({ text }));
      const size = estimateTokens(joinParts(parts));
      expect(newestParts(parts, size, DEFAULT_RATES)).toEqual(parts);
      const fewer = newestParts(parts, size - 1, DEFAULT_RATES);
      expect(fewer.length).toBeLessThan(parts.length);
      expect(fewer).toEqual(parts.slice(-fewer.length));
    }),
    SEEDED,
  );
});
