import { db } from '$lib/storage/database';
import type { Contents, TableName } from '$lib/storage/records';
import { isSoundWorld } from '../soundness';
import { advanced, readDevice } from '../device';
import { isSame } from '../merge/same';
import { forgetPermissions } from '../permissions';
import { keepVersion } from '../worlds/versions';
import { recordKey, putRecord, tableOf, transact } from '../write';
import { BACKED_UP, travels } from './contents';
import { addFreshWrites } from './fresh-writes';
import { meet, type Meeting, type Meetings } from './merge-in';
import { planOf, showsChange, type RestorePlan } from './plan';
import { movedConnections, recognise } from './recognise';

async function prepare(
  given: Contents,
): Promise<{ meetings: Meetings; device: ReturnType<typeof advanced> }> {
  const moved = await movedConnections(given.connections);
  const meetings = await meet({
    ...(await recognise({ ...given, settings: given.settings.filter(travels) })),
    connections: given.connections.map((it) => ({ ...it, id: moved.get(it.id) ?? it.id })),
  });
  const revives = BACKED_UP.some((name) => meetings[name].some((meeting) => meeting.revives));
  const device = advanced(await readDevice(), { revives });
  addFreshWrites(meetings, moved, device.writer, Date.now());
  return { meetings, device };
}

/** What restoring would do. */
export function planRestore(contents: Contents): Promise<RestorePlan> {
  return db.transaction('r', db.tables, async () => planOf((await prepare(contents)).meetings));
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

/** Merges a backup in, whole or not at all, and puts back whatever is live on either side. */
export function restore(contents: Contents): Promise<void> {
  return transact('all', async () => {
    const { meetings, device } = await prepare(contents);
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
  });
}
