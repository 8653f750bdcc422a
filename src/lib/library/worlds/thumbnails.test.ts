import { beforeEach, expect, test, vi } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { openLibrary } from '../../../../tests/support/library';

// There is no canvas here. The first byte stands for the shrunken picture.
const { shrinkCover } = vi.hoisted(() => ({
  shrinkCover: vi.fn(async (bytes) => new Blob([bytes.slice(0, 1)])),
}));
vi.mock('./shrink', () => ({ shrinkCover }));

const [here, there] = [await openLibrary(), await openLibrary()];
const COVER = 'assets/cover.png';
let id: string;

beforeEach(async () => {
  await Promise.all([here.wipe(), there.wipe()]);
  shrinkCover.mockClear();
  const assets = { [COVER]: Uint8Array.of(1, 1) };
  id = await here.createWorld({ world: worldOf(`cover: ${COVER}`), assets });
});

const shown = async (library = here) => (await library.loadThumbnail(id, COVER))?.[0];

test('a thumbnail is made once, follows its file wherever that was changed, and goes with its world', async () => {
  expect([await shown(), await shown(), shrinkCover.mock.calls.length]).toEqual([1, 1, 1]);
  await there.mergeIn(await here.backUp());
  expect([await there.db.thumbnails.count(), await shown(there)]).toEqual([0, 1]);
  await there.saveAsset(id, COVER, Uint8Array.of(2, 2));
  await here.mergeIn(await there.backUp());
  expect([await shown(), await shown(there)]).toEqual([2, 2]);
  await here.erase({ kind: 'world', id });
  expect([await shown(), await here.db.thumbnails.count()]).toEqual([undefined, 0]);
});

test('on a full disk it still shows', async () => {
  here.disk.isFull = true;
  expect(await shown()).toBe(1);
});

test('the shelf follows a write, and reads again only the table that it changed', async () => {
  let shelf = [];
  const stop = here.watchShelf((next) => (shelf = next), expect.unreachable);
  await vi.waitFor(() => expect(shelf[0]).toMatchObject({ id, stories: [] }), 20_000);
  const cardsRead = vi.spyOn(here.db.worldCards, 'toArray');
  await here.setFavourite([id], true);
  await vi.waitFor(() => expect(shelf[0].isFavourite).toBe(true), 20_000);
  expect(cardsRead).not.toHaveBeenCalled();
  stop();
});
