import type { Connection } from '$lib/storage/connection-records';
import { db } from '$lib/storage/database';

/** `visit` lasts until the tab closes. */
export type KeyKeeping = 'device' | 'visit';

const visitName = (connectionId: string): string => `taleloom-key:${connectionId}`;

/** The one last used comes first. */
export async function listConnections(): Promise<Connection[]> {
  const connections = await db.connections.toArray();
  return connections.sort((a, b) => (b.usedAt ?? 0) - (a.usedAt ?? 0));
}

export function getConnection(id: string): Promise<Connection | undefined> {
  return db.connections.get(id);
}

export async function saveConnection(connection: Connection): Promise<void> {
  await db.connections.put(connection);
}

export async function updateConnection(id: string, changes: Partial<Connection>): Promise<void> {
  await db.connections
    .where({ id })
    .modify((connection) => void Object.assign(connection, changes));
}

export async function deleteConnection(id: string): Promise<void> {
  await db.transaction('rw', db.connections, db.keys, async () => {
    await forgetKey(id);
    await db.connections.delete(id);
    await db.connections
      .filter((other) => other.background?.connection === id)
      .modify((other) => void delete other.background);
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
