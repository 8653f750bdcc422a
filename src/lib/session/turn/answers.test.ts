import { expect, test } from 'vitest';
import type { RefereeQuestion } from '$lib/engine/actions/question';
import type { TrackingQuestion } from '$lib/engine/moves/turn';
import type { Model } from '$lib/models/model';
import { modelReferee, readRefereeAnswer } from './referee';
import { readTrackingAnswer } from './tracking-answer';
import { EXAMPLE_TURNS } from './tracking-examples';

const move: RefereeQuestion = {
  actions: ['rest', 'fight'].map((id) => ({ id, means: id, params: [] })),
  values: {},
  lastReply: '',
  pressed: [],
  said: 'So.',
};

test.each([
  ['one deed', ['rest']],
  ['two deeds', ['rest', 'fight']],
  ['question', []],
  [undefined, ['rest', 'fight']],
])('a move that the referee calls %s keeps the attempts %j', (kind, kept) => {
  const answer = { move: kind, attempts: [{ action: 'rest' }, { action: 'fight' }] };
  expect(readRefereeAnswer(JSON.stringify(answer), move).map(({ action }) => action)).toEqual(kept);
});

test.each([
  ['one deed', [{ action: 'rest' }]],
  ['question', []],
])('a referee that says %s and then lists without end is hung up on', async (kind, attempts) => {
  const model: Model = {
    id: 'endless',
    promptBudget: 8000,
    async *stream() {
      yield { type: 'text', text: `{"move": "${kind}", "attempts": [` };
      for (let i = 0; i < 50; i++) yield { type: 'text', text: '{"action": "rest"}, ' };
      yield { type: 'finish', reason: 'length' };
    },
  };
  const { signal } = new AbortController();
  expect(await modelReferee(model)(move, signal, () => {})).toEqual(attempts);
});

const turn = (values: object, prose: string): TrackingQuestion => ({
  said: '',
  prose,
  counted: [],
  variables: Object.entries(values).map(([id, value]) => {
    const type = Array.isArray(value) ? 'json' : typeof value === 'number' ? 'number' : 'string';
    return { id, value, variable: { type } };
  }),
});

test.each([
  [null, 0.1],
  [{ quote: 'It hurts', rise: 0.2 }, 0.3],
  [{ quote: 'It hurts', fall: '2' }, -1.9],
  [{ quote: 'It hurts', fall: -2 }, -1.9],
  [{ quote: 'It hurts', value: 7 }, 7],
  [{ quote: 'It heals', rise: 2 }, undefined],
])('the tracker’s %j takes 0.1 to %s', (hp, after) => {
  const { values } = readTrackingAnswer(JSON.stringify({ hp }), turn({ hp: 0.1 }, 'It hurts.'));
  expect(values.hp).toBe(after);
});

test('each of the tracker’s examples would be accepted, and leads to the next', () => {
  EXAMPLE_TURNS.forEach(({ values, prose, answer }, index) => {
    const read = readTrackingAnswer(JSON.stringify(answer), turn(values, prose));
    expect(read.unquoted).toBeUndefined();
    expect(read.values).toMatchObject(EXAMPLE_TURNS[index + 1]?.values ?? {});
  });
});
