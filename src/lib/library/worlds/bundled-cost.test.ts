// What a turn of a bundled game costs the player.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playStep, scratchStory } from '$lib/authoring/tests/play-script';
import { estimateTokens } from '$lib/base/tokens';
import { refereeQuestion, type RefereeQuestion } from '$lib/engine/actions/question';
import { beginTurn } from '$lib/engine/moves/turn';
import type { World } from '$lib/engine/world/types';
import { readWorldYaml } from '$lib/formats/yaml/world-yaml';
import type { Model } from '$lib/models/model';
import type { Narrator } from '$lib/session/turn/narrator';
import { refereeMessages } from '$lib/session/turn/referee-question';
import { saying } from '../../../../tests/support/narrators';

const ROOT = 'static/worlds';
const LONG_MOVE = 'I look about me, think it over and do the next thing. '.repeat(4);

/** What the referee would be asked after each step of the game's tests. */
async function questionsIn(world: World): Promise<RefereeQuestion[]> {
  const questions: RefereeQuestion[] = [];
  for (const script of world.tests ?? []) {
    const session = await scratchStory(world, script);
    for (const step of script.steps) {
      await playStep(session, script, step);
      const { head, state } = session.snapshot;
      const scene = { ...session.sceneAfter(head?.id ?? null), said: LONG_MOVE };
      const question = refereeQuestion(beginTurn(scene, state));
      if (question) questions.push(question);
    }
  }
  return questions;
}

describe.each(readdirSync(ROOT))('%s', (folder) => {
  const world = readWorldYaml(readFileSync(`${ROOT}/${folder}/world.yaml`, 'utf8')).value as World;

  test('the referee’s prompt is under 1,000 tokens at its fullest', async () => {
    const questions = await questionsIn(world);
    const offered = new Set(questions.flatMap(({ actions }) => actions.map(({ id }) => id)));
    expect(offered).toEqual(new Set(world.actions?.map(({ id }) => id)));

    const fullest = (id: string) =>
      questions
        .map(({ values }) => values[id] ?? '')
        .reduce((a, b) => (JSON.stringify(b).length > JSON.stringify(a).length ? b : a));
    const sizes = questions.map((question) => {
      const messages = refereeMessages({
        ...question,
        values: Object.fromEntries(Object.keys(question.values).map((id) => [id, fullest(id)])),
        lastReply: 'So it goes. '.repeat(200),
        pressed: Array(5).fill({ action: question.actions[0]?.id, params: {} }),
      });
      return estimateTokens(messages.map(({ content }) => content).join('\n'));
    });
    expect(Math.max(...sizes)).toBeLessThan(1000);
  });

  test('an ordinary turn calls the referee, the narrator and at most the tracker', async () => {
    const session = await scratchStory(world);
    const calls: string[] = [];
    const counted = (job: string): Model => {
      const { model } = saying('Time passes.');
      return { ...model, stream: (request) => (calls.push(job), model.stream(request)) };
    };
    const narrator: Narrator = {
      referee: async () => (calls.push('referee'), []),
      model: counted('narrator'),
      track: async () => (calls.push('tracker'), { tracking: { values: {} } }),
      reteller: counted('reteller'),
      closer: counted('closer'),
    };
    for (let turn = 0; turn < 5; turn++) {
      await session.send(narrator, 'I look about me.');
      expect(calls.splice(0).join()).toMatch(/^referee,narrator(,tracker)?$/);
    }
  });
});
