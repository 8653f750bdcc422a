import { expect, it } from 'vitest';
import { Report } from '$lib/formats/common/report';
import { writeChat } from '$lib/formats/chat/write-chat';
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
