import { describe, expect, it } from 'vitest';
import { CHRONICLER } from '$lib/engine/memory/summary-prompts';
import { estimateTokens } from '$lib/base/tokens';
import type { StoryNode } from '$lib/engine/story/node';
import type { Summary } from '$lib/engine/story/story';
import { worldSchema } from '$lib/engine/world/schema/world';
import type { World } from '$lib/engine/world/types';
import type { Model } from '$lib/models/model';
import { scriptedModel } from '$lib/models/scripted';
import { editProse } from '../verbs/edit';
import { branchFrom } from '../verbs/move';
import { scratchStory } from '$lib/authoring/tests/play-script';
import { send } from '../verbs/send';
import { Summariser } from './summariser';

const CONTEXT = 2000;
const FILLER = 'The road winds on through wet heather, and the light fails early.';
const marks = (text: string) => [...new Set(text.match(/\bmark\d+\b/g))];
const squeeze = (names: string[]) => `${names[0]} to ${names.at(-1)}`;

async function longStory(more: object = {}, context = CONTEXT) {
  const written = { taleloom: 1, name: 'Moor', openings: [{ text: 'A moor.' }], ...more };
  const runner = await scratchStory(worldSchema.parse(written) as World);
  const stored = new Map<string, Summary>();
  const chronicler = {
    /** The turns shown in each request for a new paragraph. */
    read: [] as string[],
    rollUps: 0,
    yields: false,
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
      yield { type: 'finish', reason: 'stop' };
    },
  };
  const summariser = new Summariser(runner, {
    findModel: async () => ({ model, yields: chronicler.yields }),
    async save(saved, dropped) {
      for (const { lastNode } of dropped) stored.delete(lastNode);
      for (const summary of saved) stored.set(summary.lastNode, summary);
    },
  });
  summariser.start();

  const say = async (said: string, reply = FILLER) => {
    const { prompt, error } = await send(runner, { model: scriptedModel(reply, context) }, said);
    if (!prompt) throw new Error(error);
    expect(prompt.record.tokens).toBeLessThanOrEqual(context);
    const of = (origin: string) =>
      prompt.parts.flatMap((part) => (part.origin === origin ? part.text : [])).join('\n');
    return { ...prompt.record, of, all: prompt.messages.map(({ content }) => content).join('\n') };
  };
  const walk = async (turns: number, reply = FILLER) => {
    const prompts = [];
    for (let i = 0; i < turns; i++) {
      prompts.push(await say('I walk on.', `${reply} mark${runner.state.turn + 1}`));
      await summariser.idle;
    }
    return prompts;
  };
  const nodeAt = (turn: number) => runner.path[turn] as StoryNode;
  return { runner, summariser, stored, chronicler, say, walk, nodeAt };
}

describe('300 turns in a small context', () => {
  it('sends a summary, a pin and a recalled passage, and summarises each turn once', async () => {
    const { runner, summariser, chronicler, say, walk } = await longStory();
    await runner.update({ pins: ['Mara is my sister.'] });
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
    const covered = (summariser.placed.at(-1)?.end ?? 0) - 1;
    expect(covered).toBeGreaterThanOrEqual(asked.trimmed - 1);
    expect(chronicler.read.flatMap(marks)).toEqual(
      Array.from({ length: covered }, (_, i) => `mark${i + 1}`),
    );
    expect(chronicler.rollUps).toBeGreaterThan(0);
    const calls = chronicler.read.length + chronicler.rollUps;
    expect(runner.story.usage).toMatchObject([{ job: 'summary', output: calls }]);

    // Written ahead, a summary ends where the history starts, and changes only along with it.
    for (const { trimmed, summary } of prompts.slice(-150))
      expect(summary).toBe(runner.path[trimmed - 1]?.id);
  });

  it('sends nothing from an abandoned branch or from edited text', async () => {
    const { runner, summariser, stored, say, walk, nodeAt } = await longStory();
    const question = 'What of the ferryman and the abbess?';
    await walk(9);
    await say('I knock.', 'The abbess whispers SECRETedited. mark10');
    await walk(89);
    await say('I wave.', 'The ferryman whispers SECRETabandoned. mark100');
    await walk(100);
    const before = await say(question);
    for (const origin of ['summary', 'recall'])
      expect(before.of(origin)).toMatch(/SECRETedited.*SECRETabandoned/s);

    await branchFrom(runner, nodeAt(99));
    const branch = [await say(question), ...(await walk(100)), await say(question)];
    expect(branch.filter(({ all }) => all.includes('SECRETabandoned'))).toEqual([]);
    expect(branch.at(-1)?.of('summary')).toContain('SECRETedited');

    await editProse(runner, nodeAt(10), 'The abbess whispers SECRETnew. mark10');
    expect([...stored.values()]).toEqual([]);
    const edited = [await say(question), ...(await walk(100)), await say(question)];
    expect(edited.filter(({ all }) => /SECRET(edited|abandoned)/.test(all))).toEqual([]);
    for (const origin of ['summary', 'recall'])
      expect(edited.at(-1)?.of(origin)).toContain('SECRETnew');
    expect(summariser.error).toBeUndefined();
  });
});

describe('summaries', () => {
  it('never delay a send, and one whose text was edited meanwhile is thrown away', async () => {
    const { runner, summariser, stored, chronicler, say, nodeAt } = await longStory();
    let release = () => {};
    chronicler.before = () => new Promise((resolve) => (release = resolve));
    for (let turn = 0; turn < 100; turn++) await say('I walk on.');
    expect(summariser.isWriting).toBe(true);
    await editProse(runner, nodeAt(1), 'Other words.');
    release();
    await summariser.idle;
    expect(stored.size).toBe(0);
  });

  it('give way to a send on a model that answers one request at a time', async () => {
    const { summariser, chronicler, say } = await longStory();
    let started: AbortSignal | undefined;
    chronicler.yields = true;
    chronicler.before = (signal) =>
      new Promise((_, reject) => (started = signal)?.addEventListener('abort', reject));
    while (!summariser.isWriting) await say('I walk on.');
    await expect.poll(() => started).toBeDefined();
    const first = started;
    await say('I walk on.');
    expect(first?.aborted).toBe(true);
    expect(summariser.error).toBeUndefined();
  });

  it('let play go on when they fail, try less often, and catch up with no turn skipped', async () => {
    const { summariser, chronicler, walk } = await longStory();
    let tries = 0;
    chronicler.before = () => Promise.reject(new Error(`Refused ${++tries}`));
    await walk(200);
    expect(summariser.error).toBe(`Refused ${tries}`);
    expect(tries).toBeLessThan(15);
    chronicler.before = async () => {};
    await summariser.catchUp();
    expect(summariser.error).toBeUndefined();
    expect(chronicler.read.length).toBeGreaterThan(1);
    expect(chronicler.read.flatMap(marks)).toEqual(
      Array.from({ length: summariser.trimmed - 1 }, (_, i) => `mark${i + 1}`),
    );
  });

  it('can be edited and redone', async () => {
    const { summariser, say, walk } = await longStory();
    await walk(120);
    const inUse = () => summariser.placed.filter(({ end }) => end <= summariser.trimmed).slice(-1);
    for (const placed of inUse()) await summariser.edit(placed, 'My own account.');
    expect((await say('On.')).of('summary')).toContain('My own account.');
    await summariser.idle;
    for (const placed of inUse()) await summariser.redo(placed);
    expect((await say('On.')).of('summary')).toContain('They walked from mark1 to');
  });

  it('are not written when switched off, nor in a world that limits its history', async () => {
    const off = await longStory();
    await off.runner.update({ summaries: false });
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

    const { runner, say } = await longStory({ entries });
    await runner.update({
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
    const { runner, chronicler, walk } = await longStory();
    await runner.update({ summaries: false });
    await walk(600, FILLER.repeat(2));
    await runner.update({ summaries: true });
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
    await plain.runner.update({ pins: ['It is winter.'] });
    expect((await plain.say('Two.')).repeat?.brokenBy).toEqual({ origin: 'pins' });
  });
});
