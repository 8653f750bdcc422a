import { describe, expect, it } from 'vitest';
import type { Model } from '$lib/models/model';
import { worldOf } from '../../../../tests/support/engine';
import { playScript } from '../tests/play-script';
import { estimatePlay } from './estimate';
import { readPlayerMove } from './player';
import { playWithModel } from './with-model';

const world = worldOf(`
openings: [{ text: A shop. }]
entries: [{ name: Secret, keys: [ledger], text: The aunt did it. }]
variables:
  health: { type: number, start: 100, min: 0, max: 100, maxFall: 10, precise: true }
  gold: { type: number, start: 10, min: 0, model: read }
  culprit: { type: string, start: the aunt, player: hidden, model: hidden }
behaviors:
  - { name: Buy a tonic, when: { action: buy }, then: [change: 'gold: -1'] }
`);

/** Gives the answers in order. A function runs in the middle of its answer. */
function modelOf(...answers: (string | (() => void))[]) {
  const sent: string[] = [];
  const model: Model = {
    id: 'test',
    promptBudget: 8000,
    async *stream({ messages, signal }) {
      sent.push(messages.map(({ content }) => content).join('\n'));
      const answer = answers.shift();
      yield { type: 'text', text: typeof answer === 'string' ? answer : 'Half a [health: -5]' };
      if (typeof answer === 'function') answer();
      signal.throwIfAborted();
      yield { type: 'usage', usage: { input: 10, cached: 0, output: 1 } };
      yield { type: 'finish', reason: 'stop' };
    },
  };
  return { model, sent };
}

async function play(model: Model, turns: number, controller = new AbortController()) {
  let progress;
  const plan = { style: { goal: 'Find the thief' }, turns, seed: 0 };
  const outcome = await playWithModel(
    world,
    { model },
    plan,
    controller.signal,
    (now) => (progress = now),
  );
  return { ...outcome, ...progress };
}

describe('auto-play with a model', () => {
  it('plays the player, presses buttons and reports on the narrator', async () => {
    const hurt = 'Ouch. [health: -50] [gold: +5]';
    const { model, sent } = modelOf('PRESS: Buy a tonic\nI drink.', hurt, 'I leap.', hurt);
    const { report, error, exchanges, usage } = await play(model, 2);
    expect(error).toBeUndefined();
    expect(exchanges).toEqual([
      { pressed: 'Buy a tonic', said: 'I drink.', reply: 'Ouch.' },
      { said: 'I leap.', reply: 'Ouch.' },
    ]);
    expect(usage).toHaveLength(4);
    expect(sent[2]).toMatch(/Find the thief.*Narrator: Ouch\..*Health: 90.*Buy a tonic/s);
    expect(sent[2]).not.toContain('aunt');
    expect(report.findings.map(({ title }) => title)).toEqual([
      'Directives for Gold were often refused',
      'Health was often capped',
      'Culprit never moved',
      '“Secret” was never sent',
    ]);
    const replayed = await playScript(world, report.findings.at(-1).script);
    expect(replayed.at(-1).state).toMatchObject({ health: 80, gold: 9 });
  });

  it('keeps the finished turns when it is stopped in the middle of a reply', async () => {
    const controller = new AbortController();
    const { model, sent } = modelOf('I wait.', 'Rain.', 'I run.', () => controller.abort());
    const { report, error, exchanges } = await play(model, 9, controller);
    expect([error, report.turns, exchanges.length, sent.length]).toEqual([undefined, 1, 1, 4]);
    expect(report.findings[0].script.steps).toEqual([{ say: 'I wait.', reply: 'Rain.' }]);
  });

  it.each([
    ['the player’s call fails', [() => JSON.parse('{')], /JSON/],
    ['the player has no move', ['<think>Hm.</think>'], /no move/],
    ['the narrator says nothing', ['I run.', ' '], /empty reply/],
  ])('ends with the cause and the turns so far when %s', async (_, answers, cause) => {
    const { report, error } = await play(modelOf('I wait.', 'Rain.', ...answers).model, 9);
    expect(error).toMatch(cause);
    expect(report.turns).toBe(1);
  });

  it('reads a press loosely, and presses nothing that is not on offer', () => {
    const offered = [{ name: 'Buy a tonic', action: 'buy' }];
    expect(readPlayerMove('**Press:** "buy a tonic".\nI pay.', offered)).toEqual({
      press: offered[0],
      said: 'I pay.',
    });
    expect(readPlayerMove('PRESS: Win\nI press on.', offered)).toEqual({ said: 'I press on.' });
  });

  it('estimates calls, tokens and cost, tracking included', async () => {
    const { model } = modelOf();
    const plan = { style: 'careful', turns: 10 } as const;
    const plain = await estimatePlay(world, { model }, plan, { input: 1e-6, output: 2e-6 });
    expect(plain).toMatchObject({ calls: 20, output: 3400 });
    expect(plain.cost).toBeCloseTo(plain.input * 1e-6 + 3400 * 2e-6);
    const track = async () => ({ tracking: { values: {} } });
    const tracked = await estimatePlay(world, { model, track }, plan);
    expect([tracked.calls, tracked.cost]).toEqual([30, undefined]);
    expect(tracked.input).toBeGreaterThan(plain.input);
  });
});
