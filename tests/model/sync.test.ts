// Three devices with wrong clocks work and sync in random order, on a network and a server that fail.
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { DAY } from '$lib/library/bin-time';
import type { Couch } from '$lib/library/sync/couch';
import { worldOf } from '../support/engine';
import { playIn } from '../support/library-play';
import { converge, joinAll, openDevice, type SyncDevice } from '../sync/devices';
import { MemoryCouch } from '../sync/memory-couch';

const devices = [await openDevice(), await openDevice(), await openDevice()];
const CLOCK_ERRORS = [0, -400 * DAY, 400 * DAY];
const world = worldOf('openings: [{ text: Dawn. }]\nentries: [{ id: shared, text: First. }]');

afterEach(() => void vi.restoreAllMocks());

const wordsIn = (value: unknown) =>
  JSON.stringify(value, (_, it) =>
    it instanceof Uint8Array ? new TextDecoder().decode(it.subarray(0, 20)) : it,
  )?.match(/word\d+x/g) ?? [];

interface Given {
  device: SyncDevice;
  storyId?: string;
  worldId?: string;
  /** A new word, which must be kept. */
  word(): string;
  /** The player overwrites or erases the words in this on purpose. */
  drops(value: unknown): void;
  pick<T>(items: T[]): T | undefined;
}

async function ownedBy({ db }: SyncDevice, storyId: string) {
  return [await db.stories.get(storyId), await db.nodes.where({ storyId }).toArray()];
}

const onStory = (verb: (given: Given, storyId: string) => unknown) => (given: Given) =>
  given.storyId && verb(given, given.storyId);
const onWorld = (verb: (given: Given, worldId: string) => unknown) => (given: Given) =>
  given.worldId && verb(given, given.worldId);

const WORK: Record<string, (given: Given) => unknown> = {
  play: onStory(({ device, word }, id) => playIn(device, id, word())),
  undo: onStory(async ({ device }, id) => (await playIn(device, id)).undo()),
  editMessage: onStory(async ({ device, word, pick }, id) => {
    const session = await playIn(device, id);
    await session.edit(pick([...session.snapshot.path]).id, word());
  }),
  pin: onStory(async ({ device, word }, id) => {
    const session = await playIn(device, id);
    await session.change({ pins: [...(session.snapshot.story.pins ?? []), word()] });
  }),
  rename: onStory(async ({ device, word, drops }, id) => {
    drops((await device.db.stories.get(id))?.name);
    await device.renameStory(id, word());
  }),
  type: onStory(async ({ device, word }, id) => {
    const { text = '' } = (await device.loadDraft(id)) ?? {};
    await device.storyStore.saveDraft(id, { text: `${text} ${word()}` });
  }),
  read: ({ device, storyId, pick }) => void (device.open = pick([[storyId], []])),
  newStory: onWorld(async ({ device, word }, id) =>
    playIn(device, await device.startStory(id), word()),
  ),
  newWorld: ({ device, word }) => device.createWorld({ world: { ...world, description: word() } }),
  editWorld: onWorld(async ({ device, word, pick, drops }, worldId) => {
    const base = await device.openWorld(worldId);
    const [text, id] = [word(), pick(['shared', `entry-${base.world.entries.length}`])];
    drops(base.world.entries.find((entry) => entry.id === id));
    const entries = [...base.world.entries.filter((entry) => entry.id !== id), { id, text }];
    await device.saveEdition(worldId, base, { world: { ...base.world, entries } });
  }),
  addFile: onWorld(async ({ device, word, pick, drops }, id) => {
    const path = pick(['assets/a.png', 'assets/b.png']);
    const bytes = new Uint8Array(pick([30, 70_000]));
    bytes.set(new TextEncoder().encode(word()));
    drops(await device.loadAsset(id, path));
    await device.saveAsset(id, path, bytes);
    // As in Studio, the world then names it.
    const base = await device.openWorld(id);
    await device.saveEdition(id, base, {
      world: { ...base.world, cover: `${path}?${Math.random()}` },
    });
  }),
  deleteFile: onWorld(async ({ device, drops }, id) => {
    drops(await device.db.assets.get([id, 'assets/a.png']));
    await device.deleteFile(id, 'assets/a.png');
  }),
  persona: ({ device, word }) => device.savePersona({ id: `p${Math.random()}`, name: word() }),
  async deletePersona({ device, pick, drops }) {
    const persona = pick(await device.listPersonas());
    drops(persona);
    if (persona) await device.deletePersona(persona.id);
  },
  binStory: onStory(({ device }, id) => device.moveToBin({ kind: 'story', id })),
  binWorld: onWorld(({ device }, id) => device.moveToBin({ kind: 'world', id })),
  async putBack({ device, pick }) {
    const binned = pick(await device.listBin());
    if (binned) await device.putBack(binned);
  },
  /** As at each start. Nothing has had its 30 days, whatever the other clocks say. */
  tidy: ({ device }) => device.eraseExpired(),
  eraseStory: onStory(async ({ device, drops }, id) => {
    drops([await ownedBy(device, id), id]);
    await device.erase({ kind: 'story', id });
  }),
  eraseWorld: onWorld(async ({ device, drops }, id) => {
    const { db } = device;
    for (const story of await db.stories.where({ worldId: id }).primaryKeys())
      drops([await ownedBy(device, story), story]);
    drops([await db.worlds.get(id), await db.assets.where({ worldId: id }).toArray()]);
    await device.erase({ kind: 'world', id });
  }),
};

const MISHAPS = [
  'none',
  'none',
  'offline',
  'lostAnswer',
  'killed',
  'crossed',
  'busy',
  'diskFull',
] as const;
const step = fc.record({
  verb: fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom('survey', 'listen') },
    { weight: 4, arbitrary: fc.constant('play') },
    { weight: 10, arbitrary: fc.constantFrom(...Object.keys(WORK)) },
    { weight: 1, arbitrary: fc.constantFrom('wipe', 'keepCopy', 'restore', 'alter') },
  ),
  on: fc.nat(2),
  mishap: fc.constantFrom(...MISHAPS),
  at: fc.nat(7),
  picks: fc.tuple(fc.nat(99), fc.nat(99), fc.nat(99)),
});

class Cut extends Error {}

/** The server as one round finds it: `around` takes the place of its call number `at`. */
function failing(couch: Couch, at: number, around: (call: () => unknown) => unknown): Couch {
  let calls = 0;
  return new Proxy(couch, {
    get:
      (_, name: keyof Couch) =>
      async (...args: never[]) => {
        const call = () => Reflect.apply(couch[name], couch, args);
        return calls++ === at ? around(call) : call();
      },
  });
}

test('three devices always converge, and nothing that anyone wrote is lost', async () => {
  const now = Date.now;
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { maxLength: 40, size: 'max', minLength: 1 }),
      async (steps) => {
        const couch = new MemoryCouch();
        const be = (on: number) =>
          vi.spyOn(Date, 'now').mockImplementation(() => now() + CLOCK_ERRORS[on]);
        for (const device of devices) await device.reset();
        be(0);
        await playIn(
          devices[0],
          await devices[0].startStory(await devices[0].createWorld({ world })),
          'Hm.',
        );
        await joinAll(couch, ...devices);
        const heardTo: string[] = [];
        for (const device of devices) heardTo.push((await device.sync()).since);
        const [kept, dropped] = [new Set<string>(), new Set<string>()];
        const drafts = new Map<string, string>();
        const erasedIds: string[] = [];
        let restore = couch.keepCopy();

        async function work(verb: string, on: number, picks: number[]) {
          const device = devices[on];
          let picked = 0;
          const pick = <T>(items: T[]) => items[picks[picked++ % 3] % items.length];
          const hollow = await device.db.arriving.toCollection().primaryKeys();
          const worlds = (await device.db.worlds.toCollection().primaryKeys()).filter(
            (id) => !hollow.includes(id),
          );
          const cards = await device.db.worldCards.where('id').anyOf(worlds).primaryKeys();
          const stories = await device.db.stories.where('worldId').anyOf(cards).primaryKeys();
          const storyId = pick(stories.filter((id) => !hollow.includes(id)));
          await WORK[verb]({
            device,
            pick,
            storyId,
            worldId: pick(cards),
            word() {
              const word = `word${kept.size}x`;
              kept.add(word);
              if (verb === 'type') drafts.set(word, storyId);
              return word;
            },
            drops(value) {
              for (const word of wordsIn(value)) dropped.add(word);
              if (Array.isArray(value) && typeof value[1] === 'string') erasedIds.push(value[1]);
            },
          });
        }

        for (const { verb, on, mishap, at, picks } of steps) {
          const device = devices[on];
          be(on);
          if (verb in WORK) await work(verb, on, picks);
          else if (verb === 'wipe') couch.wipe();
          else if (verb === 'keepCopy') restore = couch.keepCopy();
          else if (verb === 'restore') restore();
          else if (verb === 'alter') {
            const docs = couch.live().filter(({ _id }) => _id !== 'taleloom');
            const [doc, other] = picks.map((pick) => docs[pick % docs.length]);
            if (doc) await couch.write([{ ...doc, box: other.box }]);
          } else {
            const other = (on + 1 + (at % 2)) % 3;
            const link = await device.link();
            link.couch = failing(couch, at, async (call) => {
              if (mishap === 'lostAnswer') await call();
              if (mishap === 'lostAnswer' || mishap === 'offline') throw new Cut();
              if (mishap === 'busy') await work('play', on, picks);
              if (mishap === 'diskFull') device.disk.isFull = true;
              if (mishap === 'crossed') {
                be(other);
                await work('play', other, picks);
                await devices[other].sync();
                be(on);
              }
              return call();
            });
            let rests = 0;
            const rest = async () => {
              if (mishap === 'killed' && rests++ > at) throw new Cut();
            };
            const page = verb === 'listen' ? await couch.changes(heardTo[on]) : undefined;
            const result = await device
              .syncRound({ ...link, host: { ...link.host, rest } }, page?.entries)
              .catch((error) => {
                if (!(error instanceof Cut || device.disk.isFull)) throw error;
              });
            device.disk.isFull = false;
            heardTo[on] = result?.since ?? page?.since ?? heardTo[on];
          }
        }

        for (const device of devices) device.open = [];
        await converge(
          ...devices.map((device, on) => ({ ...device, sync: () => (be(on), device.sync()) })),
        );
        const held = await devices[0].held();
        const found = new Set(wordsIn(held));
        // Unsent words go with a story that is erased.
        const isOwed = (word: string) =>
          !dropped.has(word) && !erasedIds.includes(drafts.get(word));
        expect([...kept].filter((word) => isOwed(word) && !found.has(word))).toEqual([]);

        const nodes = new Set(held.nodes.map(({ storyId, id }) => `${storyId} ${id}`));
        const isThere = (storyId: string, id: string | null) =>
          !id || nodes.has(`${storyId} ${id}`);
        expect(held.nodes.filter((it) => it.standIn || !isThere(it.storyId, it.parent))).toEqual(
          [],
        );
        const worlds = new Set(held.worlds.map(({ id }) => id));
        expect(
          held.stories.filter((it) => !isThere(it.id, it.head) || !worlds.has(it.worldId)),
        ).toEqual([]);
        expect(held.worldCards.map(({ id }) => id)).toEqual([...worlds]);
      },
    ),
    {
      seed: Number(process.env.SEED ?? 20),
      numRuns: Number(process.env.RUNS ?? 20),
      endOnFailure: true,
    },
  );
}, 600_000);
