// What this device should hold of one record, now that it has seen the server's copy.
import type { Stamped } from '$lib/storage/clock';
import { db } from '$lib/storage/database';
import type { StoryRecord } from '$lib/storage/records';
import type { Elsewhere } from '$lib/storage/sync-records';
import { mergeShapeOf } from '../merge/shapes';
import { lifeOf, stamp } from '../merge/stamp';
import { isTombstone, mergeCopies } from './copies';
import { hasUnsentPlay, isStillInUse, timeInBin, type BinnableRecord } from './in-the-bin';
import { isOwner, type Owner, type RecordName } from '../owner';
import { settlePlace } from './places';

export interface Encounter {
  name: RecordName;
  ours?: Stamped;
  theirs: Stamped;
  /** The server held `ours`, so whoever wrote `theirs` had seen it. */
  wasSeen: boolean;
}

interface Setting {
  writer: string;
  openStories: string[];
}

export type Met = { next: Stamped; isKept?: boolean } | { elsewhere: Elsewhere };

async function meetOwner(
  { table, key }: Owner,
  ours: Stamped | undefined,
  theirs: Stamped,
  { writer, openStories }: Setting,
): Promise<Met> {
  const isHollow = Boolean(ours && (await db.arriving.get(key)));
  const isErasure = ours && isTombstone(ours) !== isTombstone(theirs);
  // Its stories have met their own tombstones by now, and any that is left needs it.
  const isNeeded =
    isErasure && table === 'worldCards' && (await db.stories.where({ worldId: key }).count()) > 0;
  if (isHollow && !isNeeded && isTombstone(theirs) && lifeOf(theirs) > lifeOf(ours))
    return { next: theirs };
  const merged = ours ? mergeCopies({ table, key }, ours, theirs, isNeeded) : theirs;
  if (isTombstone(merged)) return { next: merged };

  const next = merged as BinnableRecord;
  const here = isTombstone(ours) ? undefined : (ours as BinnableRecord | undefined);
  const there = isTombstone(theirs) ? undefined : (theirs as BinnableRecord);
  let changes: Partial<StoryRecord> = {};
  let isKept = Boolean(isErasure) && lifeOf(next) > Math.max(lifeOf(ours), lifeOf(theirs));
  if (table === 'stories' && here && there && !isHollow) {
    const place = await settlePlace(
      here as StoryRecord,
      there as StoryRecord,
      openStories.includes(key),
    );
    if (place.elsewhere) return { elsewhere: place.elsewhere };
    changes = place.changes ?? {};
  }
  if (next.deletedAt) {
    const isInUse =
      isNeeded ||
      (here && there && isStillInUse(here, there)) ||
      (here && !here.deletedAt && table === 'worldCards' && (await hasUnsentPlay(key)));
    isKept ||= Boolean(isInUse);
    changes.deletedAt = isInUse ? undefined : timeInBin(next.deletedAt, here);
  }
  if (!Object.keys(changes).length) return { next, isKept };
  return { next: stamp(next, { ...next, ...changes }, writer, mergeShapeOf(table)), isKept };
}

/** Call it inside the transaction that stores the result. It writes nothing. */
export async function meetCopy(
  { name, ours, theirs, wasSeen }: Encounter,
  setting: Setting,
): Promise<Met> {
  if (isOwner(name)) return meetOwner(name, ours, theirs, setting);
  // It was erased and made anew, and this device missed the tombstone between.
  if (!ours || (wasSeen && lifeOf(theirs) > lifeOf(ours))) return { next: theirs };
  return { next: mergeCopies(name, ours, theirs) };
}
