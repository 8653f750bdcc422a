import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { scratchStory } from '$lib/authoring/tests/play-script';
import { newStory } from '$lib/engine/story/story';
import { worldOf } from '../../../tests/support/engine';
import { cutAfter, hanging, memoryStore, saying, tracking } from '../../../tests/support/narrators';
import { runCommand } from './commands/command';
import { storyCommands } from './commands/story';
import { Press } from './core/press';
import { Session } from './session';

const world = worldOf(`
openings: [{ text: "Hello, {{hero}}." }, { text: "The cave, {{hero}}. [gold: +1]" }]
variables:
  hero: { type: string, start: stranger }
  gold: { type: number }
  trust: { type: number, precise: true }
  boat: { type: json }
behaviors:
  - { when: { action: dig }, then: { change: "gold: +100" } }`);

const begin = () => scratchStory(world);
const values = ({ snapshot }: Session) => snapshot.state.variables;
const texts = ({ snapshot }: Session) => snapshot.path.map(({ text }) => text).slice(1);
const idAt = ({ snapshot }: Session, depth: number) => snapshot.path[depth].id;

async function stored() {
  const store = memoryStore(newStory({ id: 's', worldId: 'w', name: 'One', seed: 1 }, 0));
  const reopen = () => new Session({ world, store, ...store.read() });
  const session = reopen();
  await session.chooseOpening();
  return { session, store, reopen };
}

describe('words', () => {
  test.each([
    ['typed', (session, narrator) => (session.type('Go.'), session.send(narrator, 'Go.'))],
    ['sent by a button', (session, narrator) => session.send(narrator, 'Go.')],
    ['asked', (session, { model }) => (session.typeIn('ask', 'Go.'), session.ask(model, 'Go.'))],
  ])('are on a slow disk before the request leaves: %s', async (_, say) => {
    const { session, store } = await stored();
    const { saveDraft } = store;
    store.saveDraft = (...args) => setTimeout(20).then(() => saveDraft(...args));
    const { model } = saying('So.');
    let onDisk;
    const stream = (request) => ((onDisk = store.read().draft), model.stream(request));
    await say(session, { model: { ...model, stream } });
    expect(JSON.stringify(onDisk)).toContain('"Go."');
  });

  test('come back when other words for a turn get no answer', async () => {
    const session = await begin();
    const { node } = await session.send(saying('So.'), 'Go.');
    session.type('Half a thought');
    const asked = session.resay(hanging(session), node, 'A long paragraph.');
    await asked;
    expect(session.snapshot.draft).toEqual({
      text: 'Half a thought',
      boxes: { [`said ${node.id}`]: 'A long paragraph.' },
    });
  });

  test('come back when the tab closed before any reply, and a follower does not overwrite them', async () => {
    const { session, store, reopen } = await stored();
    const follower = reopen();
    follower.setFollowing(true);
    session.type('I knock.');
    void session.send(hanging(), 'I knock.');
    await expect.poll(() => store.read().draft?.sent?.said).toBe('I knock.');
    follower.type('stale');
    follower.followDraft(store.read().draft);
    follower.setFollowing(false);
    expect([follower.snapshot.draft.text, reopen().snapshot.draft.text]).toEqual([
      'I knock.',
      'I knock.',
    ]);
  });

  test('stay in the draft until the disk has taken their reply', async () => {
    const { session, store, reopen } = await stored();
    session.type('I knock.');
    await session.idle();
    store.isFull = true;
    await session.send(saying('So.'), 'I knock.');
    expect([session.snapshot.saveError, reopen().snapshot.draft.text]).toEqual([
      expect.any(Error),
      'I knock.',
    ]);
    store.isFull = false;
    await session.saveAgain();
    expect([texts(reopen()), reopen().snapshot.draft.text]).toEqual([['So.'], '']);
  });

  test('of a command that cannot be run are not taken as done', async () => {
    const commands = storyCommands(await begin());
    for (const typed of ['/me waves', '/rules add nothing', '/rules add'])
      expect((await runCommand(commands, typed)).isDone).toBe(false);
    expect((await runCommand(commands, '/rules add noir')).isDone).toBe(true);
  });
});

describe('an edit', () => {
  test('is undone, redone and stored', async () => {
    const { session, reopen } = await stored();
    await session.send(saying('One.'), 'Go.');
    await session.send(saying('Two.'), 'Go.');
    await session.edit(idAt(session, 1), 'Uno.');
    await session.edit(idAt(session, 1), '');
    await session.undo();
    expect(texts(reopen())).toEqual(['Uno.', 'Two.']);
    await session.undo();
    await session.undo();
    expect(texts(session)).toEqual(['One.']);
    for (const wanted of [
      ['One.', 'Two.'],
      ['Uno.', 'Two.'],
      ['', 'Two.'],
    ]) {
      await session.redo();
      expect(texts(session)).toEqual(wanted);
    }
    expect(session.snapshot.canRedo).toBe(false);
  });

  test('that changes nothing is no edit', async () => {
    const session = await begin();
    const { node } = await session.send(saying('<think>Hm.</think>One. [gold: +1]\n'), 'Go.');
    await session.edit(node.id, 'One. [gold: +1]');
    expect(session.snapshot.head).toBe(node);
  });

  test('of an opening is there after a look at another', async () => {
    const session = await begin();
    await session.edit(idAt(session, 0), 'My own start.');
    await session.chooseOpening(1);
    await session.chooseOpening(0);
    expect(session.snapshot.head?.text).toBe('My own start.');
  });

  test('that is replayed leaves the old branch as it was', async () => {
    const session = await begin();
    const { node } = await session.send(saying('One. [gold: +10]'), 'Go.');
    await session.replayFrom(node.id, 'Uno. [gold: +15]');
    expect([texts(session), values(session).gold]).toEqual([['Uno.'], 15]);
    await session.switchTo(node.id);
    expect([texts(session), values(session).gold]).toEqual([['One.'], 10]);
  });

  test('of a precise value’s directive applies when replayed', async () => {
    const session = await begin();
    const { node } = await session.send(tracking('So. [trust: +1]', { trust: 2 }), 'Go.');
    await session.replayFrom(node.id, 'Well. [trust: +1]');
    expect(values(session).trust).toBe(2);
    await session.replayFrom(idAt(session, 1), 'So. [trust: +7]');
    expect(values(session).trust).toBe(7);
  });
});

describe('a reply that is cut', () => {
  test('at the output limit is unfinished, and says so', async () => {
    const session = await begin();
    const { node } = await session.send(cutAfter('You find [gold: +5] and', 'length'), 'Go.');
    expect(node).toMatchObject({
      unfinished: true,
      cause: expect.stringContaining('output limit'),
    });
    expect(values(session).gold).toBe(0);
  });

  test('counts each directive once, though its continuation repeats them', async () => {
    const session = await begin();
    const both = '[gold: +5] [boat: push "rope"]';
    await session.send(cutAfter(`So. ${both} and`), 'Go.');
    await session.continue(cutAfter(`${both} then`));
    const { node } = await session.continue(saying(`${both} more. [gold: +1]`));
    expect(values(session)).toMatchObject({ gold: 6, boat: ['rope'] });
    expect(session.alternativesOf(node)).toEqual([node]);
    await session.replayFrom(node.id);
    expect(values(session)).toMatchObject({ gold: 6, boat: ['rope'] });
  });

  test('while a finished one is continued takes back none of its changes', async () => {
    const session = await begin();
    await session.send(tracking('So. [gold: +5]', { trust: 3 }), 'Go.');
    await session.continue({ ...tracking('', {}), model: cutAfter('And [gold: +2] then').model });
    expect(values(session)).toMatchObject({ gold: 5, trust: 3 });
    await session.act('dig');
    expect(values(session)).toMatchObject({ gold: 107, trust: 3 });
  });

  test('is accepted by playing on', async () => {
    const session = await begin();
    await session.send(cutAfter('So. [gold: +5] and'), 'Go.');
    await session.send(saying('Then.'), 'On.');
    expect([texts(session), values(session).gold, session.snapshot.state.turn]).toEqual([
      ['So. and', 'Then.'],
      5,
      2,
    ]);
  });

  test('before any prose still counts in the cost', async () => {
    const session = await begin();
    await session.send(cutAfter('<think>Hm', 'length'), 'Go.');
    expect(session.snapshot.story.usage).toMatchObject([{ job: 'reply', output: 9 }]);
  });
});

test('corrections outlast Regenerate, and all that followed outlasts a retry of tracking', async () => {
  const session = await begin();
  await session.send(tracking('So.'), 'Go.');
  await session.correct({ hero: 'Rin' });
  await session.act('dig');
  await session.settle(tracking('', { trust: 4 }));
  expect(values(session)).toMatchObject({ hero: 'Rin', gold: 100, trust: 4 });
  await session.regenerate(saying('Other.'));
  expect(values(session)).toMatchObject({ hero: 'Rin', gold: 0, trust: 0 });
});

test('Redo and the arrows return to the path last played, after a reload too', async () => {
  const { session, reopen } = await stored();
  const { node: first } = await session.send(saying('A.'), 'Go.');
  await session.regenerate(saying('B.'));
  const { node: third } = await session.regenerate(saying('C.'));
  await session.switchTo(first.id);
  await session.undo();
  await session.redo();
  await session.send(saying('A2.'), 'On.');
  await session.regenerate(saying('A3.'));
  await session.switchTo(session.alternativesOf(session.snapshot.head)[0].id);
  await session.undo();
  await session.undo();
  const again = reopen();
  await again.redo();
  await again.redo();
  expect(texts(again)).toEqual(['A.', 'A2.']);
  await again.switchTo(third.id);
  await again.switchTo(first.id);
  expect(texts(again)).toEqual(['A.', 'A2.']);
});

describe('one press', () => {
  const set = (target: string, value: string | number) => ({
    writes: [{ target, op: 'set' as const, value }],
  });

  test('of an action with words is one save and one Undo, or nothing', async () => {
    const { session, store } = await stored();
    const action = { action: 'dig' };
    await session.send(cutAfter(''), 'I dig.', { action });
    expect([values(session).gold, session.allNodes().length, session.snapshot.draft.text]).toEqual([
      0,
      1,
      '',
    ]);
    const saves = store.saves;
    await session.send(saying('So.'), 'I dig.', { action });
    expect([values(session).gold, store.saves - saves]).toEqual([100, 1]);
    await session.undo();
    expect(session.snapshot.path).toHaveLength(1);
    await session.redo();
    expect(texts(session)).toEqual(['', 'So.']);
  });

  test('in a world’s own screen is one Undo, with what its code writes in answer', async () => {
    const session = await begin();
    await session.writeFromCode(set('gold', 1), new Press());
    const press = new Press();
    await session.writeFromCode(set('gold', 2), press);
    await session.send(saying('So.'), 'Go.', { press });
    await session.writeFromCode(set('gold', 3), press);
    await session.send(saying('A turn of its own.'), 'On.', { press });
    await session.undo();
    expect(values(session).gold).toBe(3);
    await session.undo();
    expect([values(session).gold, session.snapshot.state.turn]).toEqual([1, 0]);
  });

  test('that picks an opening shows its writes there, and is one Undo', async () => {
    const session = await begin();
    const press = new Press();
    await session.writeFromCode(set('hero', 'Rin'), press);
    await session.switchOpening(1, press);
    expect([session.snapshot.head?.text, values(session).gold]).toEqual(['The cave, Rin.', 1]);
    await session.undo();
    expect([session.snapshot.head?.text, values(session).hero]).toEqual([
      'Hello, stranger.',
      'stranger',
    ]);
    await session.redo();
    expect(session.snapshot.head?.text).toBe('The cave, Rin.');
    await session.switchOpening(0, new Press());
    expect(session.snapshot.head?.text).toBe('Hello, Rin.');
  });
});

test('a story keeps the model of its first send', async () => {
  const session = await begin();
  for (const connection of ['first', 'second'])
    await session.send({ ...saying('So.'), choice: { connection, model: 'm' } }, 'Go.');
  expect(session.snapshot.story.model?.connection).toBe('first');
});
