// Fetches what is wanted: first what the library lists, then each world's and story's contents.
import { db } from '$lib/storage/database';
import type { NodeRecord } from '$lib/storage/records';
import { isSame } from '../merge/same';
import type { Receiving } from './aftermath';
import { noteArrivals } from './arriving';
import { isTombstone } from './copies';
import { fetchCopies, type Fetched } from './fetch-copies';
import { unsentBinnings } from './in-the-bin';
import { changeSync, inBatches, syncState, type SyncLink } from './link';
import { groupOfDoc, isListed } from './names';
import { bundled } from './rows';
import { takeIn, type Held } from './take-in';
import { joinTwins } from './twins';

const FEW = 100;
const STORED_AT_ONCE = 250;

/** Erasures of stories, then contents, then the stories that stand on them, then their worlds. */
function stageOf({ name, theirs }: Fetched): number {
  if (name?.table === 'worldCards') return 3;
  if (name?.table === 'stories') return isTombstone(theirs) ? 0 : 2;
  return theirs ? 1 : 0;
}

const depthOf = ({ theirs }: Fetched): number => (theirs as NodeRecord | undefined)?.depth ?? 0;

async function takeInOrder(link: SyncLink, all: Fetched[], receiving: Receiving): Promise<Held[]> {
  const held: Held[] = [];
  for (const stage of [0, 1, 2, 3]) {
    const due = all.filter((it) => stageOf(it) === stage).sort((a, b) => depthOf(a) - depthOf(b));
    for (const batch of inBatches(due, STORED_AT_ONCE)) {
      await link.host.rest();
      held.push(...(await takeIn(link, batch, receiving)));
    }
  }
  return held;
}

async function receiveBundle(link: SyncLink, ids: string[], receiving: Receiving): Promise<Held[]> {
  const all: Fetched[] = [];
  for await (const fetched of fetchCopies(link, ids)) {
    // Large ones are not held in memory until the rest has come.
    const isLarge = fetched.pieces && fetched.name?.table !== 'nodes' && !isListed(fetched.id);
    if (isLarge) await takeIn(link, [fetched], receiving);
    else all.push(fetched);
  }
  await joinTwins(all.filter(({ id }) => isListed(id)));
  return takeInOrder(link, all, receiving);
}

/** The next bundle. What the player is waiting for goes ahead, and alone. */
async function nextOf(bundles: string[][]): Promise<string[] | undefined> {
  for (const { group } of await db.arriving.where('urgent').equals(1).toArray()) {
    const at = bundles.findIndex((ids) => ids.some((id) => id.startsWith(group)));
    const ids = bundles[at];
    if (ids) {
      bundles[at] = ids.filter((id) => !id.startsWith(group));
      return ids.filter((id) => id.startsWith(group));
    }
    await noteArrivals([group]);
  }
  return bundles.shift();
}

/** True of a turn and its story, which one request can bring. What is new here is listed first. */
async function isSmallUpdate(wanted: string[]): Promise<boolean> {
  if (wanted.length > FEW) return false;
  return (await db.syncRows.bulkGet(wanted.filter(isListed))).every((row) => row?.table);
}

async function receiveAll(link: SyncLink, wanted: string[], receiving: Receiving): Promise<Held[]> {
  if (await isSmallUpdate(wanted)) return receiveBundle(link, wanted, receiving);
  const { listed, bundles } = bundled(wanted);
  const held = await receiveBundle(link, listed, receiving);
  for (let ids; (ids = await nextOf(bundles));) {
    await receiveBundle(link, ids, receiving);
    await noteArrivals([...new Set(ids.map(groupOfDoc))]);
  }
  return takeInOrder(
    link,
    held.map(({ fetched }) => fetched),
    receiving,
  );
}

export async function receive(link: SyncLink): Promise<void> {
  const wanted = (await db.syncRows.where('wanted').above(0).primaryKeys()).sort();
  let held: Held[] = [];
  if (wanted.length) {
    const receiving: Receiving = {
      notices: [],
      openStories: await link.host.openStories(),
      unsentBinnings: await unsentBinnings(),
    };
    held = await receiveAll(link, wanted, receiving).finally(() => {
      for (const notice of new Set(receiving.notices)) link.host.tell(notice);
    });
  }
  await noteArrivals();
  const elsewhere = held.flatMap((each) => each.elsewhere ?? []);
  if (!isSame(elsewhere, (await syncState()).elsewhere ?? [])) await changeSync({ elsewhere });
}
