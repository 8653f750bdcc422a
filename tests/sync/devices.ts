// Libraries that sync, a round at a time.
import { expect } from 'vitest';
import type { Couch, FeedEntry } from '$lib/library/sync/couch';
import { newSyncKey, openVault } from '$lib/library/sync/vault';
import { openLibrary } from '../support/library';

export async function openDevice() {
  const library = await openLibrary();
  // These come from the same load of the modules as the library, and so share its database.
  const sync = {
    ...(await import('$lib/library/owner')),
    ...(await import('$lib/library/sync/couch')),
    ...(await import('$lib/library/sync/link')),
    ...(await import('$lib/library/sync/names')),
    ...(await import('$lib/library/sync/round')),
    ...(await import('$lib/library/sync/set-up')),
    ...(await import('$lib/library/sync/sync-faults')),
  };
  const device = {
    ...library,
    ...sync,
    told: [] as string[],
    /** The stories on its screen. */
    open: [] as string[],
    /** With none, it uses the server that it was set up with. */
    couch: undefined as Couch | undefined,
    host: {
      rest: async () => undefined,
      openStories: async () => device.open,
      tell: (text: string) => void device.told.push(text),
    },
    async link() {
      const { access } = await sync.syncState();
      const couch = device.couch ?? sync.connectCouch(access);
      return { couch, vault: await openVault(access.key), host: device.host };
    },
    sync: async (heard?: FeedEntry[]) => sync.syncRound(await device.link(), heard),
    async reset() {
      await library.wipe();
      Object.assign(device, { told: [], open: [], couch: undefined });
    },
    /** All that is synced, clocks and tombstones included. */
    async held() {
      const { tombstones, ...tables } = await library.readContents();
      // What an erased world or story owned needs no tombstone of its own.
      const erased = new Set(tombstones.map(({ key }) => key));
      const own = tombstones.filter((name) => !erased.has(sync.ownerOf(name)?.key));
      return { ...tables, tombstones: own };
    },
  };
  return device;
}

export type SyncDevice = Awaited<ReturnType<typeof openDevice>>;

export async function joinAll(couch: Couch, ...devices: SyncDevice[]) {
  const access = { address: '', user: '', password: '', key: newSyncKey(), generation: 1 };
  for (const device of devices) {
    device.couch = couch;
    await device.beginSync(access);
  }
}

/** Syncs each in turn until none has anything to do, and checks that they then hold the same. */
export async function converge(...devices: SyncDevice[]) {
  const places = async () => {
    const results = [];
    for (const device of devices) results.push(await device.sync());
    return results;
  };
  let [before, after] = [await places(), await places()];
  for (let tries = 0; tries < 6 && JSON.stringify(before) !== JSON.stringify(after); tries++)
    [before, after] = [after, await places()];
  expect(after, 'sync comes to rest').toEqual(before);
  const first = await devices[0].held();
  for (const device of devices.slice(1)) expect(await device.held()).toEqual(first);
  expect(after).toEqual(after.map(({ since }) => ({ since, waiting: 0, hasMore: false })));
}
