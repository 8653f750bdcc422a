import { expect, it } from 'vitest';
import { emptyState } from '$lib/engine/state/game-state';
import { applyPatch, diffStates } from '$lib/engine/state/patch';
import { messagesOf } from '$lib/engine/story/messages';
import { emptyTrace } from '$lib/engine/story/trace';
import { importOne, importWorld, said } from '../../../../tests/support/files';
import { Report } from '../common/report';
import { chatToStory } from './chat-to-story';
import { writeChat } from './write-chat';

const SHOP = 'taleloom: 1\nname: Shop\nvariables: {gold: {type: number, start: 100}}';
const jsonl = (lines: object[]) => lines.map((line) => JSON.stringify(line)).join('\n');
const lastState = ({ nodes }) =>
  nodes.reduce((state, it) => applyPatch(state, it.patch), emptyState());

async function storyOf(text: string) {
  const { chat, report } = (await importOne(text)) as never;
  return chatToStory(chat, (await importWorld(SHOP)).world, 'id', report);
}

async function withPress(lines: object[], changes: object) {
  const file = await storyOf(jsonl(lines));
  const before = lastState(file);
  file.nodes.push({
    ...{ id: 'press', parent: file.story.head, depth: file.nodes.length, at: 9, text: '' },
    input: { kind: 'action', action: 'buy' },
    patch: diffStates(before, { ...before, ...changes }),
    trace: emptyTrace(),
  });
  file.story.head = 'press';
  return file;
}

const BOUGHT = {
  variables: { gold: 50 },
  switches: { 'entry:sword': true },
  ending: { name: 'Armed' },
};
const TURN = [{ mes: 'Hello.' }, { is_user: true, mes: 'Hi.' }, { mes: 'Buy?' }];

it.each([1, 3])('keeps what a press changed after message %i, its ending too', async (count) => {
  const report = new Report();
  const back = await storyOf(writeChat(await withPress(TURN.slice(0, count), BOUGHT), report));
  expect(lastState(back)).toMatchObject(BOUGHT);
  expect(back.nodes.at(-1).trace.ending).toEqual({ name: 'Armed' });
  expect(said(report, 'dropped')).toContain('Which buttons were pressed');
});

it('writes a reply with its closing, and hides only the message that was hidden', async () => {
  const file = await storyOf(jsonl(TURN));
  Object.assign(file.nodes[1], {
    isSaidHidden: true,
    input: { ...file.nodes[1].input, closing: 'End.' },
  });
  const lines = writeChat(file, new Report())
    .trim()
    .split('\n')
    .slice(2)
    .map((line) => JSON.parse(line));
  expect(lines).toMatchObject([{ is_system: true }, { is_system: false, mes: 'Buy?\n\nEnd.' }]);
});

it('takes the messages’ own values once another program has played on', async () => {
  const exported = writeChat(await withPress(TURN, BOUGHT), new Report());
  const state = lastState(await storyOf(exported + jsonl(TURN.slice(1))));
  expect([state.variables.gold, state.ending]).toEqual([50, undefined]);
});

it.each([true, false])(
  'leaves a hidden message in its place (the player’s: %s)',
  async (is_user) => {
    const hidden = { is_user, is_system: true, mes: 'Aside.' };
    const { nodes } = await storyOf(jsonl(TURN.toSpliced(2, 0, hidden)));
    const shown = nodes.flatMap(({ input, text }) => [input.said, text]).filter(Boolean);
    expect(shown).toEqual(['Hello.', 'Hi.', 'Aside.', 'Buy?']);
    expect(nodes.flatMap(messagesOf).map(({ content }) => content)).toEqual([
      'Hello.',
      'Hi.',
      'Buy?',
    ]);
  },
);
