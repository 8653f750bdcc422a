import { expect, test } from 'vitest';
import { scratchStory } from '$lib/authoring/tests/play-script';
import { runWorldTests } from '$lib/authoring/tests/world-tests';
import { worldOf } from '../../../tests/support/engine';
import { saying } from '../../../tests/support/narrators';
import type { Session } from './session';

const world = worldOf(`
openings: [{ text: One. }, { text: Two. }]
variables:
  gold: { type: number, max: 50 }
  twice: { type: number, formula: gold * 2 }
  die: { type: number }
behaviors:
  - { when: start, code: "ctx.set('gold', 1)" }
  - { when: { playerSays: beg }, code: "ctx.add('gold', 10)" }
  - { when: { replySays: thief }, code: "ctx.set('gold', 0); ctx.say('Stop, thief!')" }
  - { when: { action: roll }, code: "ctx.set('die', ctx.random(1, 1e9))" }
  - { name: Spin, when: { playerSays: spin }, code: "ctx.set('gold', 9); for (;;) {}" }
tests:
  - steps: [{ say: Hi, reply: "A thief! [gold: 10]", expect: gold == 10 }]`);
const values = ({ snapshot }: Session) => snapshot.state.variables;

test('code runs inside its move, so it shapes the prompt and is undone and replayed with it', async () => {
  const session = await scratchStory(world);
  expect(values(session)).toMatchObject({ gold: 1, twice: 2 });
  const { node, prompt } = await session.send(saying('So.'), 'I beg.');
  expect(prompt?.messages.at(-1)?.content).toContain('gold: 11');
  expect(session.snapshot.path).toHaveLength(2);
  await session.replayFrom(node.id, 'A thief.');
  expect(values(session).gold).toBe(0);
  expect(session.snapshot.head?.trace.says).toEqual(['Stop, thief!']);
  await session.undo();
  expect(values(session).gold).toBe(1);
  await session.switchOpening(1);
  expect(values(session).gold).toBe(1);
});

test('code rolls the story’s dice: afresh at each press, and alike after an Undo', async () => {
  const session = await scratchStory(world);
  const roll = async () => (await session.act('roll'), values(session).die);
  const [first, second] = [await roll(), await roll()];
  await session.undo();
  expect([first === second, await roll()]).toEqual([false, second]);
});

test('code past its budget is stopped and named, and the turn goes on', async () => {
  const session = await scratchStory(world);
  const { node } = await session.send(saying('So.'), 'I spin.');
  expect([node?.text, values(session).gold]).toEqual(['So.', 1]);
  expect(node?.trace.notices[0]?.text).toContain('“Spin” failed');
});

test('code that is switched off does not run', async () => {
  const session = await scratchStory(world);
  session.runCodeWith(undefined);
  await session.send(saying('So.'), 'I beg.');
  expect(values(session).gold).toBe(1);
});

test('a world’s tests run its code', async () => {
  const { tests } = await runWorldTests(world);
  expect(tests[0]?.failures[0]?.message).toContain('gold is 0');
});
