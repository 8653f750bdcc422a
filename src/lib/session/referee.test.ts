import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scratchStory } from '$lib/authoring/tests/play-script';
import { refereeQuestion } from '$lib/engine/actions/question';
import { beginTurn, trackingQuestion } from '$lib/engine/moves/turn';
import { isReply, proseOf } from '$lib/engine/story/node';
import { newStory } from '$lib/engine/story/story';
import type { World } from '$lib/engine/world/types';
import { endpointOf } from '$lib/models/endpoint';
import { PROVIDERS } from '$lib/models/providers';
import { worldOf } from '../../../tests/support/engine';
import { cutAfter, hanging, memoryStore, saying } from '../../../tests/support/narrators';
import { smithy } from '../../../tests/support/smithy';
import { GOOD_KEY } from '../../../tests/support/dialects/dialect';
import { strictServer } from '../../../tests/support/strict-server';
import { Session } from './session';
import { liveNarrator } from './turn/live-narrator';
import type { Narrator } from './turn/narrator';
import { modelReferee } from './turn/referee';
import { readRefereeAnswer } from './turn/referee-answer';
import { readTrackingAnswer } from './turn/tracking-answer';
import { remoteModel } from '$lib/models/remote/remote-model';

const DAGGER = [{ action: 'buy', params: { item: 'dagger' } }];
const LEAP = [{ action: 'leap' }];
const FALSE = 'It opens. [door: set true]';
const FATAL = 'You fall. [hp: -99]';

const reading = (attempts: object[]) => modelReferee(saying(JSON.stringify({ attempts })).model);
const narrator = (reply: string, more: Partial<Narrator> = {}): Narrator => ({
  ...saying(reply),
  ...more,
});

async function opened(world = smithy) {
  const story = newStory({ id: 's', worldId: 'w', name: '', seed: 1 }, 0);
  const store = memoryStore(story);
  const session = new Session({ world, story, store });
  await session.chooseOpening(0);
  const notices: string[] = [];
  session.on((event) => event.type === 'notice' && notices.push(event.notice.text));
  const reloaded = async () => (
    await session.idle(),
    new Session({ world, ...store.read() }).snapshot
  );
  return { session, store, notices, reloaded, values: () => session.snapshot.state.variables };
}

async function turnOf(world: World, said: string) {
  const session = await scratchStory(world);
  return beginTurn(
    session.sceneAfter(session.snapshot.story.head, { said }),
    session.snapshot.state,
  );
}

describe('the referee', () => {
  test.each(['openai', 'deepseek', 'anthropic', 'gemini'] as const)(
    'is one small call through %s, and only for words',
    async (id) => {
      const server = await strictServer(id);
      const live = liveNarrator(
        remoteModel(endpointOf(PROVIDERS[id], server.url, GOOD_KEY), { id: 'teller' }),
      );
      const { session, values } = await opened();
      server.will(
        { text: JSON.stringify({ attempts: DAGGER }) },
        { text: 'Yours.' },
        { text: 'Again.' },
        { text: 'More.' },
        { text: 'Hop.' },
      );
      const { node } = await session.send(live, 'The dagger, please.');
      await session.regenerate(live);
      await session.continue(live);
      expect(values()).toMatchObject({ gold: 2, bag: ['torch', 'dagger'] });
      await session.send(live, 'I leap.', { action: LEAP[0] });
      await server.close();
      expect(server.seen.map(({ status }) => status)).toEqual(Array(5).fill(200));
      expect(node?.usage?.map(({ job }) => job)).toEqual(['referee', 'reply']);
      expect(JSON.stringify(server.seen[0].body)).not.toMatch(/1d20|afford it\.|Burn/);
    },
  );

  test('its ruling is on screen before the prose, and the move is one save and one Undo', async () => {
    const { session, store, values } = await opened();
    const seen: unknown[] = [];
    session.on(() => {
      const { live } = session.snapshot;
      if (live?.phase === 'narrating' && !live.text) seen.push(live.rulings?.[0].outcome);
    });
    const { saves } = store;
    await session.send(narrator('Yours.', { referee: reading(DAGGER) }), 'The dagger.');
    expect([seen[0], store.saves - saves]).toEqual(['done', 1]);
    await session.undo();
    expect(values()).toMatchObject({ gold: 10, bag: ['torch'], oil: 50 });
  });

  test('when it fails the words wait, and the player may go on with no action', async () => {
    const { session } = await opened();
    const failing = narrator('So.', { referee: modelReferee(cutAfter('{"attem').model) });
    expect(await session.send(failing, 'I buy.')).toMatchObject({
      node: undefined,
      isUnread: true,
    });
    expect(session.snapshot.draft.text).toBe('I buy.');
    expect((await session.send(failing, 'I buy.', { attempts: [] })).node?.text).toBe('So.');
    expect(session.snapshot.draft.text).toBe('');
  });

  test('another reading is a sibling with the same dice', async () => {
    const { session, values } = await opened();
    const { node: first } = await session.send(saying('So.'), 'Hop.', { attempts: LEAP });
    const { node } = await session.reread(saying('Else.'), [...DAGGER, ...LEAP]);
    expect(node?.trace.rulings?.[1].dice).toEqual(first?.trace.rulings?.[0].dice);
    await session.reread(saying('Nothing.'), []);
    expect(values()).toMatchObject({ gold: 10, hp: 10 });
    expect(session.alternativesOf(node)).toHaveLength(3);
  });

  test('an unfinished reply keeps its rulings, and holds back the rest', async () => {
    const { session, values } = await opened();
    await session.send(cutAfter('Yours. [hp: -1] And'), 'Buy.', { attempts: DAGGER });
    await session.replayFrom(session.snapshot.head.id);
    expect(values()).toMatchObject({ gold: 2, hp: 10, oil: 50 });
    await session.continue(saying('so on. [gold: -8]'));
    expect(values()).toMatchObject({ gold: 2, hp: 9, oil: 49, bag: ['torch', 'dagger'] });
  });

  test('a choice whose action is refused sends no words', async () => {
    const { session, notices } = await opened();
    await session.send(saying('So.'), 'I buy it.', {
      action: { action: 'buy', params: { item: 'sword' } },
    });
    expect([session.snapshot.path.length, notices]).toEqual([1, ['You cannot afford it.']]);
  });

  test.each([
    '```json\n{attempts: [{action: "Buy", params: {Item: "dagger", price: 0}},]}\n```',
    '[{"action": "buy", "item": "dagger"}, {"action": "fly"}]',
    '{"action": "buy", "params": {"item": "dagger"}}',
  ])('its loose answer %j is read', async (text) => {
    expect(readRefereeAnswer(text, refereeQuestion(await turnOf(smithy, 'Buy.')))).toEqual(DAGGER);
  });
});

describe('retelling', () => {
  const retelling = () => narrator(FALSE, { reteller: saying('It holds.').model });

  test('the second telling stands, and the first stays beside it', async () => {
    const { session, reloaded } = await opened();
    const { node } = await session.send(retelling(), 'I push.');
    expect(session.alternativesOf(node).map(({ text }) => text)).toEqual([
      'It opens.',
      'It holds.',
    ]);
    expect(session.promptOf(node.id)?.messages.at(-1)?.content).toContain(
      '[door: set true] does not happen',
    );
    expect((await reloaded()).head).toEqual(node);
  });

  test('the first stands if the second fails or is stopped, and Retell asks again', async () => {
    const { session, notices, reloaded } = await opened();
    for (const { model } of [cutAfter('It ho'), hanging(session, 'It ho')]) {
      const { node } = await session.send(narrator(FALSE, { reteller: model }), 'I push.');
      expect(node?.trace.untrue).toEqual([
        'Door did not change as the reply tells: only the game’s rules change it.',
      ]);
      expect([(await reloaded()).head, session.alternativesOf(node)]).toEqual([node, [node]]);
    }
    expect(notices).toEqual([expect.stringContaining('could not be retold')]);
    const { node, prompt } = await session.retell(saying('It holds.'));
    expect(prompt?.messages.at(-2)?.content).toBe('It opens.');
    expect(node?.trace.untrue).toBeUndefined();
  });

  test('it has a switch, never follows Continue, and pauses after four of ten turns', async () => {
    const { session, notices } = await opened();
    const told = async () => (await session.send(retelling(), 'I push.')).node?.text;
    await session.change({ retelling: false });
    expect(await told()).toBe('It opens.');
    await session.change({ retelling: true });
    expect((await session.continue(retelling())).node?.text).not.toContain('holds');
    const texts = [];
    for (let turn = 0; turn < 12; turn++) texts.push(await told());
    expect(texts.map((text) => Number(text === 'It holds.')).join('')).toBe('111100000001');
    expect(notices[0]).toContain('Retelling is paused');
  });
});

test('a closing that fails leaves the ending, can be asked for again, and is kept by a replay', async () => {
  const { session, notices } = await opened();
  await session.send(narrator(FATAL, { closer: cutAfter('Da').model }), 'I jump.');
  expect(session.snapshot.state.ending?.name).toBe('Fallen');
  expect(notices).toEqual([expect.stringContaining('closing could not be written')]);
  await session.settle(narrator('', { closer: saying('Dark. [hp: +3]').model }));
  await session.replayFrom(session.snapshot.head.id);
  expect(proseOf(session.snapshot.head)).toBe('You fall.\n\nDark.');
  await session.replayFrom(session.snapshot.head.id, 'You slip. [hp: -1]');
  expect(proseOf(session.snapshot.head)).toBe('You slip.');
});

test('a live tracker’s change needs its quotation, and a list gains and loses', async () => {
  const world = worldOf(`
variables:
  hp: { type: number, start: 9, precise: true }
  gold: { type: number, precise: true }
  bag: { type: json, start: [Brass lamp, rope], precise: true }`);
  const question = trackingQuestion(
    await turnOf(world, 'I find gold.'),
    'You *drop* the lamp, and take the key. It stings.',
  );
  const answer = {
    hp: { quote: 'it STINGS!', value: 8 },
    gold: { quote: 'I find gold', value: 100 },
    bag: {
      quote: 'You drop the lamp… take the key',
      gained: ['key', 'Rope'],
      lost: ['brass lamp', 'hat'],
    },
  };
  expect(readTrackingAnswer(JSON.stringify(answer), question)).toMatchObject({
    values: { hp: 8, bag: ['rope', 'key'] },
    unquoted: ['gold'],
  });
});

test('whichever call fails half way, a reload is the same, and the state is a fresh play of the path', () => {
  const model = (text: string) => fc.constantFrom(saying(text).model, cutAfter(text).model);
  const attempts = fc.constantFrom([], LEAP, DAGGER, [...LEAP, ...DAGGER]);
  const teller = fc.record({
    model: fc.constantFrom('So. [hp: -1]', FALSE, FATAL).chain(model),
    referee: fc.oneof(attempts.map(reading), fc.constant(modelReferee(cutAfter('{').model))),
    reteller: model(FATAL),
    closer: model('Dark.'),
  });
  const verb = fc.constantFrom(
    'send',
    'send',
    'regenerate',
    'retell',
    'reread',
    'continue',
    'settle',
    'act',
    'undo',
  );
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(verb, teller, attempts), { maxLength: 8 }),
      async (moves) => {
        const { session, reloaded } = await opened();
        for (const [name, by, tried] of moves) {
          if (name === 'send') await session.send(by, 'On.');
          else if (name === 'reread') await session.reread(by, tried);
          else if (name === 'act') await session.act('leap');
          else if (name === 'undo') await session.undo();
          else await session[name](by);
          const { path, state, live } = session.snapshot;
          expect(await reloaded()).toMatchObject({ path, state, live });
        }
        const { path, state } = session.snapshot;
        // A cut continuation shows the state of the reply that it goes on from.
        if (path.length < 2 || path.findLast(isReply)?.unfinished) return;
        await session.replayFrom(path[1].id);
        expect(session.snapshot.state).toEqual(state);
      },
    ),
    { seed: 14, numRuns: 80 },
  );
});
