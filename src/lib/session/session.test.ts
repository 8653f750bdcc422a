import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isReply, type StoryNode } from '$lib/engine/story/node';
import type { Model } from '$lib/models/model';
import { scriptedModel } from '$lib/models/scripted';
import { worldOf } from '../../../tests/support/engine';
import { correctValues, runAction } from './verbs/act';
import { editProse, replayFrom } from './verbs/edit';
import { undo } from './verbs/move';
import { chooseOpening, switchOpening } from './verbs/open';
import { scratchStory } from '$lib/authoring/tests/play-script';
import { continueReply, regenerate, send, settleReply } from './verbs/send';
import { StoryRunner } from './core/open-story';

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

const saying = (reply: string) => ({ model: scriptedModel(reply) });
const values = (runner: StoryRunner) => runner.state.variables;
const reopened = (runner: StoryRunner, with_ = runner.world) =>
  new StoryRunner({ world: with_, story: runner.story, nodes: structuredClone(runner.tree.all()) });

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
      chunked.on(() => shown.push(chunked.live?.text ?? ''));
      await send(whole, saying(reply), 'Go.');
      await send(
        chunked,
        { model: streaming(stops.slice(1).map((stop, i) => reply.slice(stops[i], stop))) },
        'Go.',
      );
      expect([chunked.head?.text, chunked.state]).toEqual([whole.head?.text, whole.state]);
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
          (runner: StoryRunner) =>
            send(runner, saying(reply), said),
      ),
    },
    replies.map((reply) => (runner: StoryRunner) => regenerate(runner, saying(reply))),
    fc.constant((runner: StoryRunner) => runAction(runner, 'buy')),
    fc.constant(undo),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.array(move, { maxLength: 30, size: 'max' }),
      async (seed, moves) => {
        const runner = await scratchStory(world, { seed });
        for (const make of moves) await make(runner);
        const fresh = await scratchStory(world, { seed });
        for (const { input } of runner.path) {
          if (input.kind === 'reply') await send(fresh, saying(input.raw), input.said);
          if (input.kind === 'action') await runAction(fresh, 'buy');
        }
        expect(runner.state).toEqual(fresh.state);
        expect(reopened(runner).state).toEqual(fresh.state);
      },
    ),
    { seed: 5, numRuns: 100 },
  );
});

test('a long story loads from its snapshots', async () => {
  const runner = await scratchStory(world);
  for (let turn = 0; turn < 230; turn++) await send(runner, saying('So. [bag: push 1]'), 'Go.');
  expect(runner.path.flatMap(({ snapshot }, i) => (snapshot ? i : []))).toEqual([100, 200]);
  expect(reopened(runner).state).toEqual(runner.state);
});

test('an opening’s directives are hidden and uncapped, and only world code keeps writes across openings', async () => {
  const runner = await scratchStory(world);
  expect([runner.head?.text, values(runner).health]).toEqual(['Dawn.', 40]);
  await correctValues(runner, { trust: 3 });
  await switchOpening(runner, 1);
  expect(values(runner)).toMatchObject({ health: 100, gold: 9, trust: 3 });
  await chooseOpening(runner, 0);
  expect(values(runner)).toMatchObject({ health: 40, gold: 0, trust: 0 });
});

test('a cut reply changes nothing until it is continued, and caps span both halves', async () => {
  const runner = await scratchStory(world);
  const { error } = await send(
    runner,
    { model: streaming(['You fall [health: -15] and [hea'], true) },
    'I jump.',
  );
  expect([error, runner.head?.unfinished, runner.state.turn, values(runner).health]).toEqual([
    'Cut.',
    true,
    0,
    40,
  ]);
  const { prompt } = await continueReply(runner, saying('land. [health: -15]'));
  expect(prompt?.messages.at(-2)).toEqual({ role: 'assistant', content: 'You fall and' });
  expect([
    runner.head?.text,
    runner.state.turn,
    values(runner).health,
    runner.tree.all().length,
  ]).toEqual(['You fall and land.', 1, 20, 2]);
});

test('a reply past 1 MB is stopped by that limit’s name', async () => {
  const runner = await scratchStory(world);
  expect((await send(runner, saying('word '.repeat(220_000)), 'Go.')).error).toContain(
    'limit of 1 MB',
  );
});

test('retrying failed tracking makes a sibling in which the narrator’s directive is refused', async () => {
  const runner = await scratchStory(world);
  await send(
    runner,
    { ...saying('So. [trust: +9]'), track: async () => ({ tracking: { failed: 'No.' } }) },
    'Go.',
  );
  expect(values(runner).trust).toBe(5);
  await settleReply(runner, {
    ...saying('unused'),
    track: async () => ({ tracking: { values: { trust: 2 } } }),
  });
  expect([
    values(runner).trust,
    runner.head?.text,
    runner.tree.childrenOf(runner.path[0].id).length,
  ]).toEqual([2, 'So.', 2]);
});

test('editing keeps state, and replaying applies the edit on a new branch with the same dice', async () => {
  const runner = await scratchStory(world);
  await send(runner, saying('One. [health: -1]'), 'Go.');
  await send(runner, saying('Two. [health: -1]'), 'Go.');
  const [first, before] = [runner.path.find(isReply) as StoryNode, values(runner)];
  await editProse(runner, first, 'Uno. [health: -10]');
  expect(values(runner)).toEqual(before);
  await replayFrom(runner, first);
  expect(values(runner)).toEqual({ ...before, health: 29 });
  expect(runner.path.map(({ text }) => text)).toEqual(['Dawn.', 'Uno.', 'Two.']);
  expect(runner.tree.all()).toHaveLength(5);
});

test('a story follows its world, and a variable put back brings its value back', async () => {
  const first = worldOf(
    'variables: { hp: { type: number, start: 80 }, mood: { type: string, start: calm }, old: { type: number, start: 7 }, gone: { type: number } }',
  );
  const second = worldOf(
    'variables: { hp: { type: number, max: 50 }, mood: { type: number, start: 3 }, renamed: { type: string, formerly: old }, added: { type: boolean, start: true } }',
  );
  const runner = await scratchStory(first);
  await send(runner, saying('So. [gone: 4]'), 'Go.');
  const changed = reopened(runner, second);
  expect(values(changed)).toMatchObject({ hp: 50, mood: 3, renamed: '7', added: true });
  expect(changed.worldNotices.map(({ text }) => text).join()).toMatch(
    /Hp was 80 and is now 50.*Mood was "calm" and is now 3/,
  );
  expect(
    (await send(changed, saying('So.'), 'Go.')).prompt?.messages.at(-1)?.content,
  ).not.toContain('gone');
  expect(values(reopened(changed, first)).gone).toBe(4);
});
