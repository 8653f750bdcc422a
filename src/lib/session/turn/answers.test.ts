import { expect, test } from 'vitest';
import type { RefereeQuestion } from '$lib/engine/actions/question';
import type { TrackingQuestion } from '$lib/engine/moves/turn';
import type { Model } from '$lib/models/model';
import { modelReferee } from './referee';
import { readRefereeAnswer } from './referee-answer';
import { modelTracker } from './tracking';
import { readTrackingAnswer } from './tracking-answer';
import { EXAMPLE_TURNS } from './tracking-examples';
import { listAfter } from './tracking-list';

const move: RefereeQuestion = {
  actions: ['rest', 'fight'].map((id) => ({ id, means: id, params: [] })),
  values: {},
  lastReply: '',
  pressed: [],
  said: 'I nap, then I punch and kick him. 打!',
};

const { signal } = new AbortController();
const deed = (quote: string, action: string) => ({ quote, action });
const [NAP, PUNCH] = [deed('I nap', 'rest'), deed('I punch', 'fight')];

/** Writes `start`, and then `again` until its limit. */
const endless = (start: string, again: object): Model => ({
  id: 'endless',
  promptBudget: 8000,
  async *stream() {
    for (const text of start + `${JSON.stringify(again)}, `.repeat(20))
      yield { type: 'text', text };
    yield { type: 'finish', reason: 'length' };
  },
});

test.each([
  ['tries', [NAP, PUNCH], 'rest,fight'],
  ['asks', [NAP], ''],
  ['refuses', [NAP], ''],
  ['tries', [deed('I sleep', 'rest'), deed('He falls', 'fight')], 'rest'],
  ['tries', [NAP, deed('打', 'fight')], 'rest,fight'],
  ['tries', [PUNCH, deed('kick him', 'fight')], 'fight,fight'],
  ['tries', [deed('kick', 'fight'), deed('him', 'fight')], 'fight'],
  ['tries', [PUNCH, deed('punch', 'fight')], 'fight'],
  ['tries', [PUNCH, PUNCH], 'fight,fight'],
  [undefined, [{ action: 'rest' }, { action: 'rest' }], 'rest,rest'],
])('a referee’s %s with %j counts as “%s”', (player, attempts, kept) => {
  const read = readRefereeAnswer(JSON.stringify({ player, attempts }), move);
  expect(read.map(({ action }) => action).join()).toBe(kept);
});

test.each([
  ['tries', [{ action: 'rest' }]],
  ['asks', []],
])('a referee that says %s and then lists without end is hung up on', async (player, attempts) => {
  const start = `{"move": "So.", "player": "${player}", "attempts": [`;
  expect(await modelReferee(endless(start, deed('Zzz', 'rest')))(move, signal, () => {})).toEqual(
    attempts,
  );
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

const tracked = (question: TrackingQuestion, ...changes: object[]) =>
  readTrackingAnswer(JSON.stringify({ summary: 'So.', changes }), question);

test('an answer with no change is an answer, and keeps every value', () => {
  for (const changes of [[], [{ quote: 'Rain', variable: 'none' }]])
    expect(tracked(turn({ hp: 5 }, 'Rain.'), ...changes)).toEqual({
      values: { hp: 5 },
      reasons: {},
    });
});

test('each item needs its own quotation, and a number takes its first true one', () => {
  const read = tracked(
    turn({ hp: 5, bag: ['rope'] }, 'You take the cup. It burns, and the rope is gone.'),
    { quote: 'You heal', variable: 'hp', rise: 9 },
    { quote: 'It burns', variable: 'HP', fall: 1 },
    { quote: 'is gone', variable: 'hp', fall: 3 },
    { quote: 'take the cup', variable: 'bag', gained: 'cup' },
    { quote: 'take the gem', variable: 'bag', gained: 'gem' },
    { quote: 'rope is gone', variable: 'bag', lost: 'rope' },
  );
  expect(read).toEqual({
    values: { hp: 4, bag: ['cup'] },
    reasons: { hp: '“It burns”', bag: '“take the cup … rope is gone”' },
  });
});

test.each([
  [{ lost: 'Key' }, ['oil lamp']],
  [{ gained: 'cup' }, ['iron key', 'oil lamp', 'tin cup']],
  [{ gained: 'key' }, ['iron key', 'oil lamp']],
  [{ gained: 'oil' }, ['iron key', 'oil lamp', 'oil']],
  [{ lost: 'oil' }, ['iron key', 'oil lamp']],
  [{ gained: 'tin' }, ['iron key', 'oil lamp', 'tin']],
])('a short name means an item only where it can mean no other: %j', (change, after) => {
  const allowed = ['iron key', 'oil', 'oil lamp', 'tin cup', 'tin hat'];
  expect(listAfter(['iron key', 'oil lamp'], [change], allowed)).toEqual(after);
});

test.each([
  { quote: 'It hurts', variable: 'none' },
  { quote: 'It hurts', variable: 'hp', rise: 1 },
  { quote: 'It hurts', variable: 'bag', lost: 'hat' },
])('a tracker that goes on with %j is hung up on, and its changes stand', async (again) => {
  const model = endless('{"changes": [{"quote": "hurts", "variable": "hp", "fall": 2}, ', again);
  const { tracking } = await modelTracker(model)(turn({ hp: 5, bag: [] }, 'It hurts.'), signal);
  expect(tracking).toMatchObject({ values: { hp: 3, bag: [] } });
});
