import { expect, it } from 'vitest';
import { Report } from '$lib/formats/common/report';
import { writeChat } from '$lib/formats/chat/write-chat';
import { importWorld } from '../../../../tests/support/files';
import { openLibrary } from '../../../../tests/support/library';
import { importInto, playIn } from '../../../../tests/support/library-play';
import { saying } from '../../../../tests/support/narrators';

const library = await openLibrary();
const CARD = {
  spec: 'chara_card_v3',
  data: { name: 'Ada', description: 'A floury cook.', first_mes: 'Hm.' },
};
const GROUP = [
  { name: 'Ada', mes: 'Morning.' },
  { name: 'Rin', is_user: true, mes: 'Who is there?' },
  { name: 'Ben Hale', mes: 'Ben Hale: Me.' },
  { name: 'Ada', mes: 'And me.' },
]
  .map((line) => JSON.stringify(line))
  .join('\n');

const promptOf = async (session, said: string, sending?: object) =>
  JSON.stringify((await session.send(saying('So.'), said, sending)).prompt.messages);

it('makes a group chat a cast, with the cards that are here, and keeps its whispers through an export', async () => {
  await importInto(library, CARD);
  const { storyId, report } = await importInto(library, GROUP);
  expect(report.changed).toMatchObject([{ names: ['Ben Hale'] }]);
  const session = await playIn(library, storyId);
  const { world, path, state, story } = session.snapshot;
  expect(world.cast.map(({ id }) => id).sort()).toEqual(['ada', 'ben-hale']);
  expect(path.map(({ trace, text }) => `${trace.speaker}: ${text}`)).toEqual([
    'Ada: Morning.',
    'Ben Hale: Me.',
    'Ada: And me.',
  ]);
  expect(state.turn).toBe(1);
  expect(await promptOf(session, 'Ada, PSST', { whisper: true })).toMatch(
    /You play Ada.*floury.*And me/,
  );
  await session.idle();

  const { file } = await library.loadStoryToExport(storyId);
  const back = await playIn(
    library,
    (await importInto(library, writeChat(file, new Report()))).storyId,
  );
  expect(back.snapshot.story.worldId).toBe(story.worldId);
  const [ben, ada] = [await promptOf(back, 'Ben, well?'), await promptOf(back, 'Ada, well?')];
  expect([ben, ada].map((prompt) => prompt.match(/Who is there|PSST/g))).toEqual([
    ['Who is there'],
    ['Who is there', 'PSST'],
  ]);
});

it('opens a group’s new story with a member’s greeting, in their name', async () => {
  await library.wipe();
  await importInto(library, { ...CARD, data: { ...CARD.data, first_mes: '{{char}} nods.' } });
  const { worldId } = (await playIn(library, (await importInto(library, GROUP)).storyId)).snapshot
    .story;
  const session = await playIn(library, await library.startStory(worldId));
  expect(session.snapshot.head).toMatchObject({ text: 'Ada nods.', trace: { speaker: 'Ada' } });
  expect(await promptOf(session, 'Ben, well?')).toContain('[speaker: Ada]\\nAda nods.');
});

it('exports namesakes apart after one has left, and marks a whisper in a book', async () => {
  await library.wipe();
  const { worldId } = await importInto(library, CARD);
  const addOns = [];
  for (const id of ['tall', 'short']) {
    const { world } = await importWorld({ ...CARD, data: { name: 'Bob', description: id } });
    addOns.push({ id, from: await library.createWorld({ world }) });
  }
  const storyId = await library.startStory(worldId);
  for (const present of [addOns, addOns.slice(1)]) {
    await library.storyStore.save(storyId, { addOns: present }, []);
    const session = await playIn(library, storyId);
    await promptOf(session, 'Psst.', { speakers: [present[0].id], whisper: true });
    await session.idle();
  }
  const chat = writeChat((await library.loadStoryToExport(storyId)).file, new Report());
  expect([...new Set(chat.match(/"witnesses":\["Bob[^"]*"\]/g))]).toEqual([
    '"witnesses":["Bob"]',
    '"witnesses":["Bob 2"]',
  ]);
  const { blob } = await library.exportStoredStory(storyId, 'markdown');
  expect(await blob.text()).toContain('(whispered to Bob):** Psst.');
});

it('keeps a guest’s whisper from the host, when a card’s story goes out as a chat and comes back', async () => {
  await library.wipe();
  const { worldId } = await importInto(library, CARD);
  const guest = await importInto(library, {
    ...CARD,
    data: { name: 'Bob', description: 'A groom.' },
  });
  const storyId = await library.startStory(worldId);
  await library.storyStore.save(storyId, { addOns: [{ id: 'bob', from: guest.worldId }] }, []);
  const session = await playIn(library, storyId, 'Morning.');
  await promptOf(session, 'Bob, PSST', { whisper: true });
  await session.idle();
  const chat = writeChat((await library.loadStoryToExport(storyId)).file, new Report());
  const back = await playIn(library, (await importInto(library, chat, /^Ada/)).storyId);
  const [ada, bob] = [await promptOf(back, 'Well?'), await promptOf(back, 'Bob, well?')];
  expect([ada, bob].map((prompt) => prompt.match(/Morning|PSST/g))).toEqual([
    ['Morning'],
    ['Morning', 'PSST'],
  ]);
});
