import { expect, test, vi } from 'vitest';
import { Session } from '$lib/session/session';
import { openLibrary } from '../../../../tests/support/library';
import { worldOf } from '../../../../tests/support/engine';
import { scriptedModel } from '$lib/models/scripted';

const TURNS = 230;
const saying = (reply: string) => ({ model: scriptedModel(reply, 1500) });

const library = await openLibrary();

async function storeLongStory() {
  const world = worldOf('variables: { gold: { type: number } }');
  const id = await library.startStory(await library.createWorld({ world }));
  const played = new Session({ ...(await library.loadOpenedStory(id)), loreOnly: true });
  await played.chooseOpening();
  for (let turn = 1; turn <= TURNS; turn++) {
    await played.send(saying(`You come to place${turn}, and rest there. [gold: +1]`), 'On.');
    if (turn % 70 === 0) await played.regenerate(saying(`Or to place${turn}. [gold: +2]`));
  }
  const { story, path } = played.snapshot;
  await library.storyStore.save(id, story, played.allNodes());
  await library.storyStore.saveSummaries(
    [{ storyId: id, lastNode: path[90].id, text: 'Far.' }],
    [],
  );
  return id;
}

const id = await storeLongStory();
const stored = {
  nodes: await library.db.nodes.toArray(),
  summaries: await library.db.summaries.toArray(),
};

/** With no store, so that what it plays leaves the library as it was. */
async function openEnd(more = {}) {
  return new Session({ ...(await library.loadOpenedStory(id)), now: () => 1, ...more });
}

async function openWhole() {
  const opened = await library.loadOpenedStory(id);
  return openEnd({ ...(await opened.loadRest()), loadRest: undefined });
}

test('a long story opens with its end and its true state, and then becomes whole', async () => {
  const [end, whole] = [await openEnd(), await openWhole()];
  expect(end.snapshot).toMatchObject({
    isWhole: false,
    canUndo: true,
    state: whole.snapshot.state,
  });
  expect(end.snapshot.state.variables.gold).toBe(TURNS + 3);
  expect(end.snapshot.path).toEqual(whole.snapshot.path.slice(200));
  const { head } = end.snapshot;
  end.start();
  await vi.waitFor(() => expect(end.snapshot.isWhole).toBe(true));
  expect(end.snapshot).toEqual(whole.snapshot);
  expect(end.snapshot.head).toBe(head);
  expect(end.allNodes()).toHaveLength(whole.allNodes().length);
  await end.close();
});

test.each([
  ['a send', (session) => session.send(saying('Yes.'), 'Was I at place7?')],
  ['a second telling', (session) => session.regenerate(saying('No.'))],
  ['a question', (session) => session.ask(saying('Yes.').model, 'Was I at place7?')],
])('%s made at once has the prompt that it would have had later', async (_, make) => {
  const end = await openEnd();
  end.start();
  const [early, late] = [await make(end), await make(await openWhole())];
  await end.close();
  const sent = JSON.stringify(early.prompt.messages ?? early.prompt);
  expect(sent).toBe(JSON.stringify(late.prompt.messages ?? late.prompt));
  expect(sent).toContain('Far.');
  if (sent.includes('Was I')) expect(sent).toContain('come to place7,');
});

test('a failed reading is told and loses no typed word, and the next move tries again', async () => {
  const { loadRest } = await library.loadOpenedStory(id);
  const flaky = vi.fn(loadRest).mockRejectedValueOnce(new Error('The disk is busy.'));
  const session = await openEnd({ loadRest: flaky });
  const heard = vi.fn();
  session.on((event) => event.type === 'notice' && heard(event.notice.text));
  session.type('Wait.');
  await expect(session.send(saying('So.'), 'Wait.')).rejects.toThrow('The disk is busy.');
  expect(heard).toHaveBeenCalledWith(expect.stringContaining('could not be read'));
  expect(session.snapshot.draft).toEqual({ text: 'Wait.' });
  expect((await session.send(saying('So.'), 'Wait.')).node.depth).toBe(TURNS + 1);
});

test('a reader who left off far back gets the whole story at once', async () => {
  const { path, story } = (await openWhole()).snapshot;
  const placeAt = (depth) =>
    library.storyStore.saveDraft(id, {
      text: '',
      place: { head: story.head, node: path[depth].id, offset: 0 },
    });
  for (const [depth, isWhole] of [
    [0, true],
    [150, true],
    [220, false],
  ]) {
    await placeAt(depth);
    expect((await openEnd()).snapshot.isWhole).toBe(isWhole);
  }
});

test.each([50, 200, 225])('a node lost at depth %i is mended as ever', async (depth) => {
  const lost = stored.nodes.find((node) => node.depth === depth);
  await library.db.nodes.put({ ...lost, patch: 'mangled' });
  const session = await openEnd();
  await session.readWhole();
  expect(session.snapshot.path).toHaveLength(TURNS + 1);
  expect(session.snapshot.path[depth].trace.notices[0].text).toContain('A damaged part');
  await library.db.nodes.put(lost);
});

test('a tab that follows reads only the summaries that changed, and hears of one that goes', async () => {
  const { seq } = await library.loadOpenedStory(id);
  const session = await openWhole();
  const heard = vi.fn();
  const stop = library.watchSummaries(id, seq, heard);
  const [old] = stored.summaries;
  const added = { storyId: id, lastNode: session.snapshot.path[120].id, text: 'Further.' };
  await library.storyStore.saveSummaries([added], []);
  await vi.waitFor(() => expect(heard.mock.lastCall?.[0]).toEqual([added]));
  await library.storyStore.saveSummaries([], [old]);
  await vi.waitFor(() => expect(heard).toHaveBeenLastCalledWith([], [added.lastNode]));
  stop();
  for (const [changed, lastNodes] of heard.mock.calls) session.followSummaries(changed, lastNodes);
  const { prompt } = await session.send(saying('So.'), 'On.');
  expect(prompt.record.summary).toBe(added.lastNode);
});
