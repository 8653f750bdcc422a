import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isReply, type StoryNode } from '$lib/engine/story/node';
import type { Model } from '$lib/models/model';
import { worldOf } from '../../../tests/support/engine';
import { saying } from '../../../tests/support/narrators';
import { scratchStory } from '$lib/authoring/tests/play-script';
import { Session } from './session';

const world = worldOf(`
openings: [{ text: "Dawn. [health: -60]" }, { text: Dusk., set: { gold: 9 } }]
entries: [{ keys: pray, text: Gods., sticky: 3, cooldown: 2, chance: 70 }, { id: door, text: A door., enabled: false }]
variables:
  health: { type: number, start: 100, min: 0, max: 100, maxFall: 20 }
  trust: { type: number, precise: true, maxRise: 5 }
  gold: { type: number }
  bag: { type: json }
  worth: { type: number, formula: gold + len(bag) }
behaviors:
  - { when: turn, chance: 60, then: { change: "gold: +1d6" } }
  - { when: { playerSays: pray }, cooldown: 2, then: [context: Heard., { instruct: Hush., turns: 2 }] }
  - { when: { action: buy }, if: gold >= 3, maxFires: 3, then: [change: "gold: -3", change: "bag: push nail", switchOn: { entry: door }] }
  - { when: { becomes: health < 10 }, then: { end: Fallen } }`);

const values = (session: Session) => session.snapshot.state.variables;
const reopened = (session: Session, with_ = session.snapshot.world) =>
  new Session({
    world: with_,
    story: session.snapshot.story,
    nodes: structuredClone(session.allNodes()),
  });

function streaming(chunks: string[], isCut = false): Model {
  return {
    id: 'chunks',
    promptBudget: 8000,
    async *stream() {
      for (const text of chunks) yield { type: 'text', text };
      if (isCut) throw new Error('Cut.');
      yield { type: 'finish', reason: 'stop' };
    },
  };
}

const PIECES = [
  'Rain falls. ',
  '\n\n',
  '[health: -15]',
  '[health: +4]',
  '[bag: push {"id": "a]b"}]',
  '[bag: delete 0]',
  '[Note: no]',
  '<think>[gold: +99]</think>',
  '<UpdateVariable><JSONPatch>[{"op":"delta","path":"/gold","value":2}]</JSONPatch></UpdateVariable>',
  '雨🌧',
];
const replies = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 8 })
  .map((pieces) => `So. ${pieces.join('')}`);

test('any chunking of a reply gives the same prose and state, and shows no directive', async () => {
  await fc.assert(
    fc.asyncProperty(replies, fc.array(fc.nat(200)), async (reply, cuts) => {
      const stops = [0, ...cuts.sort((a, b) => a - b), reply.length + 200];
      const [whole, chunked] = await Promise.all([scratchStory(world), scratchStory(world)]);
      const shown: string[] = [];
      chunked.on(() => shown.push(chunked.snapshot.live?.text ?? ''));
      await whole.send(saying(reply), 'Go.');
      await chunked.send(
        { model: streaming(stops.slice(1).map((stop, i) => reply.slice(stops[i], stop))) },
        'Go.',
      );
      expect([chunked.snapshot.head?.text, chunked.snapshot.state]).toEqual([
        whole.snapshot.head?.text,
        whole.snapshot.state,
      ]);
      expect(shown.join('|').replace(/\[Note: no\]/g, '')).not.toMatch(/[[<{]/);
    }),
    { seed: 4, numRuns: 200 },
  );
});

test('after any mix of send, regenerate, action and undo, the state equals a fresh play of the path', async () => {
  const move = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.tuple(replies, fc.constantFrom('Go.', 'I pray.')).map(
        ([reply, said]) =>
          (session: Session) =>
            session.send(saying(reply), said),
      ),
    },
    replies.map((reply) => (session: Session) => session.regenerate(saying(reply))),
    fc.constant((session: Session) => session.act('buy')),
    fc.constant((session: Session) => session.undo()),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.array(move, { maxLength: 30, size: 'max' }),
      async (seed, moves) => {
        const session = await scratchStory(world, { seed });
        for (const make of moves) await make(session);
        const fresh = await scratchStory(world, { seed });
        for (const { input } of session.snapshot.path) {
          if (input.kind === 'reply') await fresh.send(saying(input.raw), input.said);
          if (input.kind === 'action') await fresh.act('buy');
        }
        expect(session.snapshot.state).toEqual(fresh.snapshot.state);
        expect(reopened(session).snapshot.state).toEqual(fresh.snapshot.state);
      },
    ),
    { seed: 5, numRuns: 100 },
  );
});

test('a long story loads from its snapshots', async () => {
  const session = await scratchStory(world);
  for (let turn = 0; turn < 230; turn++) await session.send(saying('So. [bag: push 1]'), 'Go.');
  expect(session.snapshot.path.flatMap(({ checkpoint }, i) => (checkpoint ? i : []))).toEqual([
    100, 200,
  ]);
  expect(reopened(session).snapshot.state).toEqual(session.snapshot.state);
});

test('an opening’s directives are hidden and uncapped, and only world code keeps writes across openings', async () => {
  const session = await scratchStory(world);
  expect([session.snapshot.head?.text, values(session).health]).toEqual(['Dawn.', 40]);
  await session.correct({ trust: 3 });
  await session.switchOpening(1);
  expect(values(session)).toMatchObject({ health: 100, gold: 9, trust: 3 });
  await session.chooseOpening(0);
  expect(values(session)).toMatchObject({ health: 40, gold: 0, trust: 0 });
});

test('a cut reply changes nothing until it is continued, and caps span both halves', async () => {
  const session = await scratchStory(world);
  const { error } = await session.send(
    { model: streaming(['You fall [health: -15] and [hea'], true) },
    'I jump.',
  );
  expect([
    error,
    session.snapshot.head?.unfinished,
    session.snapshot.state.turn,
    values(session).health,
  ]).toEqual(['Cut.', true, 0, 40]);
  const { prompt } = await session.continue(saying('land. [health: -10]'));
  expect(prompt?.messages.at(-2)).toEqual({ role: 'assistant', content: 'You fall and' });
  expect([
    session.snapshot.head?.text,
    session.snapshot.state.turn,
    values(session).health,
    session.alternativesOf(session.snapshot.path[1]).length,
  ]).toEqual(['You fall and land.', 1, 20, 1]);
});

test('a reply past 1 MB is stopped by that limit’s name', async () => {
  const session = await scratchStory(world);
  expect((await session.send(saying('word '.repeat(220_000)), 'Go.')).error).toContain(
    'limit of 1 MB',
  );
});

test('retrying failed tracking makes a sibling in which the narrator’s directive is refused', async () => {
  const session = await scratchStory(world);
  await session.send(
    { ...saying('So. [trust: +9]'), track: async () => ({ tracking: { failed: 'No.' } }) },
    'Go.',
  );
  expect(values(session).trust).toBe(5);
  await session.settle({
    ...saying('unused'),
    track: async () => ({ tracking: { values: { trust: 2 } } }),
  });
  expect([
    values(session).trust,
    session.snapshot.head?.text,
    session.alternativesOf(session.snapshot.path[1]).length,
  ]).toEqual([2, 'So.', 2]);
});

test('editing keeps state, and replaying applies the edit on a new branch with the same dice', async () => {
  const session = await scratchStory(world);
  await session.send(saying('One. [health: -1]'), 'Go.');
  await session.send(saying('Two. [health: -1]'), 'Go.');
  const [first, before] = [session.snapshot.path.find(isReply) as StoryNode, values(session)];
  await session.edit(first.id, 'Uno. [health: -10]');
  expect(values(session)).toEqual(before);
  await session.replayFrom(first.id);
  expect(values(session)).toEqual({ ...before, health: 29 });
  expect(session.snapshot.path.map(({ text }) => text)).toEqual(['Dawn.', 'Uno.', 'Two.']);
  expect(session.allNodes()).toHaveLength(5);
});

test('a story follows its world, and a variable put back brings its value back', async () => {
  const first = worldOf(
    'variables: { hp: { type: number, start: 80 }, mood: { type: string, start: calm }, old: { type: number, start: 7 }, gone: { type: number } }',
  );
  const second = worldOf(
    'variables: { hp: { type: number, max: 50 }, mood: { type: number, start: 3 }, renamed: { type: string, formerly: old }, added: { type: boolean, start: true } }',
  );
  const session = await scratchStory(first);
  await session.send(saying('So. [gone: 4]'), 'Go.');
  const changed = reopened(session, second);
  expect(values(changed)).toMatchObject({ hp: 50, mood: 3, renamed: '7', added: true });
  expect(changed.snapshot.worldNotices.map(({ text }) => text).join()).toMatch(
    /Hp was 80 and is now 50.*Mood was "calm" and is now 3/,
  );
  expect((await changed.send(saying('So.'), 'Go.')).prompt?.messages.at(-1)?.content).not.toContain(
    'gone',
  );
  expect(values(reopened(changed, first)).gone).toBe(4);
});
