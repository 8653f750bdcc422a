import { describe, expect, it } from 'vitest';
import { CHRONICLER } from '$lib/engine/memory/summary-prompts';
import { estimateTokens } from '$lib/base/tokens';
import type { StoryNode } from '$lib/engine/story/node';
import { newStory } from '$lib/engine/story/story';
import { worldSchema } from '$lib/engine/world/schema/world';
import type { World } from '$lib/engine/world/types';
import type { Model } from '$lib/models/model';
import { scriptedModel } from '$lib/models/scripted';
import { memoryStore } from '../../../../tests/support/narrators';
import { Session } from '../session';

const CONTEXT = 2000;
const FILLER = 'The road winds on through wet heather, and the light fails early.';
const marks = (text: string) => [...new Set(text.match(/\bmark\d+\b/g))];
const squeeze = (names: string[]) => `${names[0]} to ${names.at(-1)}`;

async function longStory(more: object = {}, context = CONTEXT, begun?: object) {
  const written = { taleloom: 1, name: 'Moor', openings: [{ text: 'A moor.' }], ...more };
  const store = memoryStore(newStory({ id: 's', worldId: 'w', name: 'Moor', seed: 0 }, 0));
  const chronicler = {
    /** The turns shown in each request for a new paragraph. */
    read: [] as string[],
    rollUps: 0,
    yields: false,
    finish: 'stop' as 'stop' | 'length',
    before: async (signal?: AbortSignal) => signal?.throwIfAborted(),
  };
  const model: Model = {
    id: 'chronicler',
    promptBudget: context,
    async *stream({ messages: [system, user], signal }) {
      const asked = user?.content ?? '';
      expect(system?.content).toBe(CHRONICLER);
      expect(estimateTokens(CHRONICLER + asked)).toBeLessThan(context);
      await chronicler.before(signal);
      const turns = /<new-turns>(.*)<\/new-turns>/s.exec(asked)?.[1];
      if (turns) chronicler.read.push(turns);
      else chronicler.rollUps++;
      // It repeats every secret that it sees, so that a stale summary would show.
      const secrets = [...new Set((turns ?? asked).match(/SECRET\w+/g))].join(' ');
      const text = `<think>Hm.</think>They walked from ${squeeze(marks(turns ?? asked))}, through weather. ${secrets}`;
      yield { type: 'text', text };
      yield { type: 'usage', usage: { input: 10, cached: 0, output: 1 } };
      yield { type: 'finish', reason: chronicler.finish };
    },
  };
  const session = new Session({
    ...store.read(),
    ...begun,
    store,
    world: worldSchema.parse(written) as World,
    findSummaryModel: async () => ({ model, yields: chronicler.yields }),
  });
  if (!begun) await session.chooseOpening();
  session.start();
  const summariser = session.summaries;
  const view = () => session.snapshot.summaries;
  const stored = () => store.read().summaries;

  const say = async (said: string, reply = FILLER) => {
    const { prompt, error } = await session.send({ model: scriptedModel(reply, context) }, said);
    if (!prompt) throw new Error(error);
    expect(prompt.record.tokens).toBeLessThanOrEqual(context);
    const of = (origin: string) =>
      prompt.parts.flatMap((part) => (part.origin === origin ? part.text : [])).join('\n');
    return { ...prompt.record, of, all: prompt.messages.map(({ content }) => content).join('\n') };
  };
  const walk = async (turns: number, reply = FILLER) => {
    const prompts = [];
    for (let i = 0; i < turns; i++) {
      prompts.push(await say('I walk on.', `${reply} mark${session.snapshot.state.turn + 1}`));
      await summariser.idle;
    }
    return prompts;
  };
  const nodeAt = (turn: number) => session.snapshot.path[turn] as StoryNode;
  return { session, summariser, view, stored, chronicler, say, walk, nodeAt };
}

describe('300 turns in a small context', () => {
  it('sends a summary, a pin and a recalled passage, and summarises each turn once', async () => {
    const { session, summariser, view, chronicler, say, walk } = await longStory();
    await session.change({ pins: ['Mara is my sister.'] });
    await walk(4);
    await say('I bury things.', 'You bury the brass astrolabe under the third cairn. mark5');
    const prompts = await walk(295);

    const asked = await say('Where did I leave those astrolabes?');
    expect(asked.of('pins')).toContain('Mara is my sister.');
    expect(asked.of('summary')).toMatch(/^<story-so-far>\nThey walked from mark1 to/);
    expect(asked.of('recall')).toMatch(/Turn 5\n.*Narrator: You bury the brass astrolabe/s);
    expect(asked.recalled).toContain(5);
    expect(asked.of('history')).not.toContain('astrolabe');

    await summariser.idle;
    const covered = (view().placed.at(-1)?.end ?? 0) - 1;
    expect(covered).toBeGreaterThanOrEqual(asked.trimmed - 1);
    expect(chronicler.read.flatMap(marks)).toEqual(
      Array.from({ length: covered }, (_, i) => `mark${i + 1}`),
    );
    expect(chronicler.rollUps).toBeGreaterThan(0);
    const calls = chronicler.read.length + chronicler.rollUps;
    expect(session.snapshot.story.usage).toMatchObject([{ job: 'summary', output: calls }]);

    // Written ahead, a summary ends where the history starts, and changes only along with it.
    for (const { trimmed, summary } of prompts.slice(-150))
      expect(summary).toBe(session.snapshot.path[trimmed - 1]?.id);
  });

  it('sends nothing from an abandoned branch or from edited text', async () => {
    const { session, view, say, walk, nodeAt } = await longStory();
    const question = 'What of the ferryman and the abbess?';
    await walk(9);
    await say('I knock.', 'The abbess whispers SECRETedited. mark10');
    await walk(89);
    await say('I wave.', 'The ferryman whispers SECRETabandoned. mark100');
    await walk(100);
    const before = await say(question);
    for (const origin of ['summary', 'recall'])
      expect(before.of(origin)).toMatch(/SECRETedited.*SECRETabandoned/s);

    await session.branchFrom(nodeAt(99).id);
    const branch = [await say(question), ...(await walk(100)), await say(question)];
    expect(branch.filter(({ all }) => all.includes('SECRETabandoned'))).toEqual([]);
    expect(branch.at(-1)?.of('summary')).toContain('SECRETedited');

    await session.edit(nodeAt(10).id, 'The abbess whispers SECRETnew. mark10');
    expect(view().placed).toEqual([]);
    const edited = [await say(question), ...(await walk(100)), await say(question)];
    expect(edited.filter(({ all }) => /SECRET(edited|abandoned)/.test(all))).toEqual([]);
    for (const origin of ['summary', 'recall'])
      expect(edited.at(-1)?.of(origin)).toContain('SECRETnew');
    expect(view().error).toBeUndefined();
  });
});

it.each(['hidden', 'deleted'])(
  'a message that is %s comes back by no summary and no recall',
  async (how) => {
    const { session, say, walk, nodeAt } = await longStory();
    await walk(3);
    await say('I tell the abbess SECRETsaid.', 'The abbess whispers SECRETtold. mark4');
    await walk(80);
    expect((await say('What of the abbess?')).of('summary')).toMatch(/SECRETsaid.*SECRETtold/);
    const { id } = nodeAt(4);
    for (const part of ['said', 'text'] as const) {
      const marks = { [part === 'said' ? 'isSaidHidden' : 'isTextHidden']: true };
      await (how === 'hidden' ? session.mark(id, marks) : session.deleteMessage(id, part));
      const later = [
        await say('What of the abbess?'),
        ...(await walk(20)),
        await say('The abbess?'),
      ];
      const word = part === 'said' ? 'SECRETsaid' : 'SECRETtold';
      expect(later.filter(({ all }) => all.includes(word))).toEqual([]);
    }
  },
);

describe('summaries', () => {
  it('can be written for an imported chat before its first move, which is then sent one', async () => {
    const played = await longStory();
    await played.session.change({ summaries: false });
    await played.walk(120);
    const { story, path } = played.session.snapshot;
    const nodes = path.map((node) => ({ ...node, trace: { ...node.trace, prompt: undefined } }));
    const { summariser, view, say } = await longStory({}, CONTEXT, { story, nodes });
    expect(view().trimmed).toBe(0);
    summariser.measure(scriptedModel('', CONTEXT));
    await summariser.catchUp();
    const { trimmed, of } = await say('I walk on.');
    expect([trimmed > 50, view().placed.at(-1).end]).toEqual([true, trimmed]);
    expect(of('summary')).toContain('They walked');
  });

  it('never delay a send, and one whose text was edited meanwhile is thrown away', async () => {
    const { session, summariser, view, stored, chronicler, say, nodeAt } = await longStory();
    let release = () => {};
    chronicler.before = () => new Promise((resolve) => (release = resolve));
    for (let turn = 0; turn < 100; turn++) await say('I walk on.');
    expect(view().isWriting).toBe(true);
    await session.edit(nodeAt(1).id, 'Other words.');
    release();
    await summariser.idle;
    expect(stored()).toEqual([]);
  });

  it('give way to a send on a model that answers one request at a time', async () => {
    const { view, chronicler, say } = await longStory();
    let started: AbortSignal | undefined;
    chronicler.yields = true;
    chronicler.before = (signal) =>
      new Promise((_, reject) => (started = signal)?.addEventListener('abort', reject));
    while (!view().isWriting) await say('I walk on.');
    await expect.poll(() => started).toBeDefined();
    const first = started;
    await say('I walk on.');
    expect(first?.aborted).toBe(true);
    expect(view().error).toBeUndefined();
  });

  it('let play go on when they fail, try less often, and catch up with no turn skipped', async () => {
    const { summariser, view, chronicler, walk } = await longStory();
    let tries = 0;
    chronicler.before = () => Promise.reject(new Error(`Refused ${++tries}`));
    await walk(200);
    expect(view().error).toBe(`Refused ${tries}`);
    expect(tries).toBeLessThan(15);
    chronicler.before = async () => {};
    await summariser.catchUp();
    expect(view().error).toBeUndefined();
    expect(chronicler.read.length).toBeGreaterThan(1);
    expect(chronicler.read.flatMap(marks)).toEqual(
      Array.from({ length: view().trimmed - 1 }, (_, i) => `mark${i + 1}`),
    );
  });

  it('can be edited and redone', async () => {
    const { summariser, view, say, walk } = await longStory();
    await walk(120);
    const inUse = () =>
      view()
        .placed.filter(({ end }) => end <= view().trimmed)
        .slice(-1);
    for (const placed of inUse()) await summariser.edit(placed, 'My own account.');
    expect((await say('On.')).of('summary')).toContain('My own account.');
    await summariser.idle;
    for (const placed of inUse()) await summariser.redo(placed);
    expect((await say('On.')).of('summary')).toContain('They walked from mark1 to');
  });

  it('that the player wrote outlast an edit under them, and the others come back with its Undo', async () => {
    const { session, summariser, view, walk, nodeAt } = await longStory();
    await walk(120);
    await summariser.edit(view().placed.at(-1), 'My own account.');
    const before = view().placed;
    await session.edit(nodeAt(1).id, 'Other words.');
    expect(view().placed.map(({ summary }) => summary.text)).toEqual(['My own account.']);
    await session.undo();
    expect([before.length > 1, view().placed]).toEqual([true, before]);
  });

  it('that were cut at the output limit are not used', async () => {
    const { view, stored, chronicler, walk } = await longStory();
    chronicler.finish = 'length';
    await walk(120);
    expect([stored(), view().error]).toEqual([[], expect.stringContaining('output limit')]);
  });

  it('are not written when switched off, nor in a world that limits its history', async () => {
    const off = await longStory();
    await off.session.change({ summaries: false });
    await off.walk(120);
    const limited = await longStory({ settings: { historyLimit: 6 } });
    await limited.walk(120);
    expect((await limited.say('And mark3?')).of('recall')).toBe('');
    expect([...off.chronicler.read, ...limited.chronicler.read]).toEqual([]);
  });
});

describe('recall', () => {
  it.each([
    ['你把青铜罗盘埋在第三座石堆下面。', '罗盘在哪里？'],
    ['あなたは古いコンパスを井戸に隠した。', 'コンパスはどこですか'],
    ['Ты прячешь серебряный медальон в колодце.', 'Что с медальоном?'],
  ])('finds %s', async (fact, question) => {
    const { say, walk } = await longStory();
    await say('…', fact);
    await walk(100);
    expect((await say(question)).of('recall')).toContain(fact);
    expect((await say('Nothing related.')).of('recall')).toBe('');
  });

  it('sends long lore whole if it fits, and otherwise the passages that bear on the turn', async () => {
    const padding = 'Barley is sown in spring and cut before the rains come. '.repeat(100);
    const entries = [
      {
        name: 'Annals',
        recall: true,
        text: `${padding}\nQueen Ysolde fears {{user}}.\n${padding}`,
      },
      {
        name: 'Tides',
        recall: true,
        keys: ['tide'],
        text: `${padding}${padding}\nThe tide turns at noon.`,
      },
    ];
    const roomy = await longStory({ entries }, 32_000);
    expect((await roomy.say('Hello.')).of('entry')).toContain('Queen Ysolde');

    const { session, say } = await longStory({ entries });
    await session.change({
      attachedLore: ['Salt is money.', `${padding}\nThe Guild meets at dusk.`],
    });
    const asked = await say('Who is Ysolde, when does the guild meet, and when is the tide?');
    expect(asked.of('lore')).toMatch(/Ysolde fears \w.*Guild meets at dusk.*turns at noon/s);
    expect(asked.of('entry')).toBe('Salt is money.');
    expect((await say('Hello.')).all).not.toContain('Ysolde fears');
  });
});

describe('the repeat of the last prompt', () => {
  it('averages over 0.85 in a full context, and only a trim breaks it', async () => {
    const { walk } = await longStory({}, 32_000);
    const prompts = (await walk(250, FILLER.repeat(14))).slice(-100);
    const shares = prompts.map(({ repeat }) => repeat?.share ?? 0);
    expect(shares.reduce((sum, share) => sum + share) / 100).toBeGreaterThan(0.85);
    const causes = prompts.flatMap(({ repeat }) => repeat?.brokenBy?.origin ?? []);
    expect(new Set(causes)).toEqual(new Set(['trim']));
  });

  it('is not broken by summaries that are catching up with a long past', async () => {
    const { session, chronicler, walk } = await longStory();
    await session.change({ summaries: false });
    await walk(600, FILLER.repeat(2));
    await session.change({ summaries: true });
    const sent = (await walk(40)).filter(({ summary }) => summary);
    expect(chronicler.rollUps).toBeGreaterThan(0);
    const wordings = new Set(sent.map(({ summary, of }) => summary + of('summary')));
    expect(wordings.size).toBe(new Set(sent.map(({ summary }) => summary)).size);
  });

  it('names the entry or the pin that broke it', async () => {
    const { say } = await longStory({ entries: [{ name: 'Omen', text: '{{roll:1d1000}} crows' }] });
    await say('One.');
    expect((await say('Two.')).repeat?.brokenBy).toEqual({ origin: 'entry', id: 'omen' });

    const plain = await longStory();
    await plain.walk(2);
    await plain.session.change({ pins: ['It is winter.'] });
    expect((await plain.say('Two.')).repeat?.brokenBy).toEqual({ origin: 'pins' });
  });
});
