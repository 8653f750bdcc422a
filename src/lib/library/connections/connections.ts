import type { Connection } from '$lib/storage/connection-records';
import { db } from '$lib/storage/database';
import { eraseRecord } from '../erase';
import { patchRecord, putRecord, transact } from '../write';
import { bare } from '../bare';

export type { Connection };

/** `visit` lasts until the tab closes. */
export type KeyKeeping = 'device' | 'visit';

const visitName = (connectionId: string): string => `taleloom-key:${connectionId}`;

/** The one last used comes first. */
export async function listConnections(): Promise<Connection[]> {
  const connections = (await db.connections.toArray()).map(bare);
  return connections.sort((a, b) => (b.usedAt ?? 0) - (a.usedAt ?? 0));
}

export async function getConnection(id: string): Promise<Connection | undefined> {
  const record = await db.connections.get(id);
  return record && bare(record);
}

export async function saveConnection(connection: Connection): Promise<void> {
  await putRecord('connections', connection);
}

export async function updateConnection(id: string, changes: Partial<Connection>): Promise<void> {
  await patchRecord('connections', id, changes);
}

export async function deleteConnection(id: string): Promise<void> {
  await transact(['connections', 'keys'], async () => {
    await forgetKey(id);
    await eraseRecord('connections', id);
    for (const other of await db.connections.toArray())
      if (other.background?.connection === id)
        await updateConnection(other.id, { background: undefined });
  });
}

export async function readKey(
  connectionId: string,
): Promise<{ key: string; keeping: KeyKeeping } | undefined> {
  const forVisit = globalThis.sessionStorage?.getItem(visitName(connectionId));
  if (forVisit) return { key: forVisit, keeping: 'visit' };
  const record = await db.keys.get(connectionId);
  return record && { key: record.key, keeping: 'device' };
}

export async function saveKey(
  connectionId: string,
  key: string,
  keeping: KeyKeeping,
): Promise<void> {
  await forgetKey(connectionId);
  if (!key) return;
  if (keeping === 'visit') sessionStorage.setItem(visitName(connectionId), key);
  else await db.keys.put({ connectionId, key });
}

export async function forgetKey(connectionId: string): Promise<void> {
  globalThis.sessionStorage?.removeItem(visitName(connectionId));
  await db.keys.delete(connectionId);
}
