import { unwatched, type OnProgress } from '$lib/base/progress';
import { db } from '$lib/storage/database';
import type { Contents, DeviceRecord, TableName } from '$lib/storage/records';
import { withIds } from '$lib/storage/with-ids';
import { isSoundWorld } from '../soundness';
import { advanced, readDevice } from '../device';
import { isSame } from '../merge/same';
import { forgetPermissions } from '../permissions';
import { keepVersion } from '../worlds/versions';
import { meanwhile, recordKey, putRecord, tableOf, transact } from '../write';
import { BACKED_UP, contentsFrom, travels } from './contents';
import { rowsIn, type BackupManifest } from './file';
import { addFreshWrites } from './fresh-writes';
import { fromFormat1 } from './from-format-1';
import { meet, type Meeting, type Meetings } from './merge-in';
import { outlineOf, partsOf } from './parts';
import { Planner, showsChange, type RestorePlan } from './plan';
import { openBackup, type Backup } from './read-backup';
import { knownIds, movedConnections, sameConnections } from './recognise';

export type DatedPlan = RestorePlan & Pick<BackupManifest, 'at' | 'sent'>;

interface Prepared {
  meetings: Meetings;
  device: DeviceRecord;
}

interface Opened {
  backup: Backup;
  outline: Contents;
}

async function readOutline(file: Blob): Promise<Opened> {
  const opened = await openBackup(file);
  const backup = opened.version === 1 ? await fromFormat1(opened) : opened;
  return { backup, outline: await outlineOf(backup) };
}

/** Works out what each part would store, under the ids that this library knows things by. */
async function preparer({
  backup,
  outline,
}: Opened): Promise<(part: Contents) => Promise<Prepared>> {
  // A sent story brings its connection only to a device that has none like it.
  const same = await sameConnections(backup.sent ? outline.connections : []);
  const moved = new Map([...(await movedConnections(outline.connections)), ...same]);
  const ids = await knownIds(outline);
  return async (part) => {
    const given = { ...part, settings: part.settings.filter(travels) };
    const meetings = await meet({
      ...contentsFrom((name) => given[name].map((row) => withIds(name, row, ids))),
      connections: given.connections
        .filter(({ id }) => !same.has(id))
        .map((it) => ({ ...it, id: moved.get(it.id) ?? it.id })),
    });
    const revives = BACKED_UP.some((name) => meetings[name].some((meeting) => meeting.revives));
    const device = advanced(await readDevice(), { revives });
    addFreshWrites(meetings, moved, device.writer, Date.now());
    return { meetings, device };
  };
}

async function* counted(
  { backup, outline }: Opened,
  doing: string,
  onProgress: OnProgress,
): AsyncGenerator<Contents> {
  let done = 0;
  for await (const part of partsOf(backup, outline)) {
    await onProgress({ doing, done, total: rowsIn(backup) });
    yield part;
    done += BACKED_UP.reduce((sum, name) => sum + part[name].length, 0);
  }
}

/** When a backup was made, and what restoring it would do. It reads all of it, so damage shows here. */
export async function planRestore(file: Blob, onProgress = unwatched): Promise<DatedPlan> {
  const read = await readOutline(file);
  const prepare = await preparer(read);
  const planner = new Planner();
  for await (const part of counted(read, 'Reading', onProgress))
    planner.add((await db.transaction('r', db.tables, async () => prepare(part))).meetings);
  return { ...planner.plan(), at: read.backup.at, sent: read.backup.sent };
}

async function store(
  name: TableName,
  all: Meeting<{ seq?: number }>[],
  seq: number,
): Promise<void> {
  const changed = all.filter(({ ours, next }) => !isSame(ours, { ...next, seq: ours?.seq }));
  await db.table(name).bulkPut(changed.map(({ next }) => ({ ...next, seq })));
  const revived = changed.filter(({ revives }) => revives);
  await db.tombstones.bulkDelete(revived.map(({ next }) => [name, recordKey(name, next)]));
}

async function storePart({ meetings, device }: Prepared): Promise<void> {
  await db.device.put(device);
  for (const { ours, next } of meetings.worlds.filter(showsChange)) {
    await forgetPermissions(next.id);
    if (ours && !isSoundWorld(ours))
      await putRecord('setAside', {
        id: `worlds/${ours.id}`,
        name: `A damaged copy of the world “${next.world.name}”`,
        record: ours,
      });
    else if (ours) await keepVersion(next.id);
  }
  for (const name of BACKED_UP) await store(name, meetings[name], device.seq);
  const played = meetings.nodes.filter(showsChange).map(({ next }) => next.storyId);
  for (const id of new Set(played)) await tableOf('stories').update(id, { seq: device.seq });
}

/**
 * Merges a backup in, and puts back whatever is live on either side. It is read a part at a time, but
 * stored in one transaction: if it fails, is cancelled or is killed, nothing has changed.
 */
export async function restore(file: Blob, onProgress = unwatched): Promise<void> {
  const read = await readOutline(file);
  const parts = counted(read, 'Restoring', onProgress);
  await transact('all', async () => {
    const prepare = await preparer(read);
    for (;;) {
      const { value: part, done } = await meanwhile(() => parts.next());
      if (done) return;
      await storePart(await prepare(part));
    }
  }).finally(() => parts.return(undefined));
}
