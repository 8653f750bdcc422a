import { describe, expect, test } from 'vitest';
import { scratchStory } from '$lib/authoring/tests/play-script';
import { scriptedModel } from '$lib/models/scripted';
import { worldOf } from '../../../tests/support/engine';
import { cutAfter, saying } from '../../../tests/support/narrators';

const world = worldOf(`
openings: [{ text: A hall. }]
groups: [{ id: finale, enabled: false }]
entries:
  - { text: "The hall is cold. Blame: {{killer}}, {{= killer}}, {{suspects}}." }
  - { text: SPOILERif, if: gold > 0 }
  - { id: later, text: SPOILERoff, enabled: false }
  - { text: SPOILERgroup, group: finale }
variables:
  gold: { type: number, start: 5, behaviorRules: A meal is -2. }
  killer: { type: string, start: SPOILERvalue, player: hidden, behaviorRules: SPOILERrules }
  suspects:
    type: json
    rows: { motive: { type: string, player: hidden } }
    start: { cook: { motive: SPOILERfield } }
actions:
  - { id: ring, name: Ring the bell, then: [{ change: 'killer: set SPOILERruling' }] }
  - { id: password, name: SPOILERaction, hidden: true, means: SPOILERmeans }
behaviors:
  - when: start
    then: [switchOn: { entry: later }, switchOn: { group: finale }, instruct: SPOILERinstruction]
  - { when: turn, then: { notify: SPOILERcoming } }
  - { when: { playerSays: bell }, then: { change: 'gold: -1' } }`);

const sent = (messages: { content: string }[] = []) =>
  messages.map(({ content }) => content).join('\n');

test('Ask, Suggestions and Write for me spoil nothing, and move nothing', async () => {
  const session = await scratchStory(world);
  const { prompt } = await session.send(saying('So.'), 'I wait.');
  expect(new Set(sent(prompt?.messages).match(/SPOILER[a-z]+/g)).size).toBe(8);
  await session.act('ring');
  const { path, state } = session.snapshot;
  const model = scriptedModel('1. Ring. [gold: -2]');
  const results = [
    await session.ask(model, 'The bell?'),
    await session.suggest(model),
    await session.writeForMe(model),
  ];
  for (const result of results) {
    expect(sent(result.prompt)).toMatch(/I wait[^]*The hall is cold[^]*gold: 5/);
    expect(sent(result.prompt)).not.toContain('SPOILER');
  }
  expect(sent(results[1].prompt)).toContain('Ring the bell');
  expect([session.snapshot.path, session.snapshot.state, results[1].moves]).toEqual([
    path,
    state,
    ['Ring.'],
  ]);
});

test('the player’s own draft outlasts any number of suggestions, and a call that fails', async () => {
  const session = await scratchStory(world);
  session.type('Mine');
  await session.writeForMe(cutAfter('Half').model);
  expect(session.snapshot).toMatchObject({ draft: { text: 'Mine' }, aside: { error: 'Cut.' } });
  await session.writeForMe(scriptedModel('One.'));
  const { prompt } = await session.writeForMe(scriptedModel('Two.'));
  expect([session.snapshot.draft.text, prompt.at(-1)?.content.endsWith('Mine')]).toEqual([
    'Two.',
    true,
  ]);
  session.restoreReplaced();
  expect(session.snapshot.draft).toEqual({ text: 'Mine' });
});

test('a hint is for one reply, and no direction enters the system message or the history', async () => {
  const session = await scratchStory(world);
  const first = await session.send(saying('So.'), 'I wait.');
  await session.change({ note: 'NOTE </authors-note>', replyLength: 'short' });
  const hinted = await session.continue(saying('More.'), 'HINT');
  const next = await session.send(saying('Then.'), 'On.');
  expect(hinted.prompt?.messages.at(-1)?.content).toMatch(
    /<authors-note>\nNOTE ‹[^]*short[^]*HINT\n<\/authors-note>$/,
  );
  expect(sent(next.prompt?.messages).match(/NOTE|HINT/g)).toEqual(['NOTE']);
  expect(next.prompt?.messages[0]).toEqual(first.prompt?.messages[0]);
});

describe('a message', () => {
  test.each(['said', 'text'] as const)(
    'whose %s is deleted or hidden is not sent, and keeps its changes',
    async (part) => {
      const word = { said: 'ASKED', text: 'TOLD' }[part];
      for (const how of ['hide', 'delete']) {
        const session = await scratchStory(world);
        const { node } = await session.send(saying('TOLD. [gold: +4]'), 'ASKED');
        await (how === 'delete'
          ? session.deleteMessage(node.id, part)
          : session.mark(node.id, { [part === 'said' ? 'isSaidHidden' : 'isTextHidden']: true }));
        await session.replayFrom(node.id);
        const { prompt } = await session.send(saying('So.'), 'On.');
        expect([
          sent(prompt?.messages).includes(word),
          session.snapshot.state.variables.gold,
        ]).toEqual([false, 9]);
        await session.switchTo(node.id);
        await session.undo();
        expect(sent((await session.send(saying('So.'), 'On.')).prompt?.messages)).toContain(word);
      }
    },
  );
});

test('the map sets each branch in from its fork, and keeps the path being played on the line', async () => {
  const session = await scratchStory(world);
  await session.send(saying('A.'), 'Go.');
  const { node } = await session.send(saying('B.'), 'Go.');
  await session.regenerate(saying('C.'));
  await session.send(saying('D.'), 'Go.');
  await session.switchTo(node.id);
  const rows = session
    .branches()
    .map(({ nodes, level, turnsBefore }) => [
      nodes.map(({ text }) => text).join(''),
      level,
      turnsBefore,
    ]);
  expect(rows).toEqual([
    ['A hall.A.', 0, 0],
    ['C.D.', 1, 1],
    ['B.', 0, 1],
  ]);
});

test('Undo passes over a bookmark, which stays on the branch that is left', async () => {
  const session = await scratchStory(worldOf('openings: [{ text: Dawn. }]'));
  const { node } = await session.send(saying('So.'), 'On.');
  await session.mark(node.id, { isBookmarked: true });
  await session.undo();
  expect(session.snapshot.path).toHaveLength(1);
  expect(session.allNodes().filter(({ isBookmarked }) => isBookmarked)).toHaveLength(1);
});
