// Switching sync on and off, and changing what it is locked with. No round may run meanwhile.
import { newId } from '$lib/base/new-id';
import { db } from '$lib/storage/database';
import type { SyncAccess, SyncState } from '$lib/storage/sync-records';
import { transact } from '../write';
import { dropUnarrived } from './arriving';
import { connectCouch, type Couch } from './couch';
import { checkKey, readKeyDoc } from './key-doc';
import { changeSync, readSync, syncState, type SyncHost } from './link';
import { requestsTo, type Login } from './requests';
import { syncRound } from './round';
import { isFault, SyncFault } from './sync-faults';
import { newSyncKey, openVault } from './vault';

const USUAL_DATABASE = 'taleloom';
const NEW_PASSWORD_WAITS_MS = [300, 2000, 6000];
const NOT_AN_ADDRESS = 'Give the server’s address, such as https://couch.example.org/taleloom.';
const NOT_WHOLE =
  'Part of the library has not reached this device, and would be lost from the server. Wait until it is up to date, or change the key on another device.';
const PASSWORD_STAYS =
  'The server does not let this user change their own password. Change it there, then give the new one here.';

/** Setting up would start a second library where there is one. */
export class LibraryThereError extends Error {
  override name = 'LibraryThereError';
  constructor() {
    super('This database already holds a library. To share it, join with its sync code.');
  }
}

/** A database's address. With no path, it is the one named `taleloom`. */
export function databaseAddress(typed: string): string {
  const text = /^\w+:\/\//.test(typed.trim()) ? typed.trim() : `https://${typed.trim()}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error(NOT_AN_ADDRESS);
  if (url.username) throw new Error('Leave the user and the password out of the address.');
  const path = url.pathname.replace(/\/_utils\/.*|\/+$/, '');
  return url.origin + (path || `/${USUAL_DATABASE}`);
}

/** Checks that the user may read it. One who may make databases gets a missing one made. */
export async function reach(login: Login): Promise<Couch> {
  if (!crypto.subtle) throw new SyncFault('insecure');
  const { request } = requestsTo(login);
  const about = await request(login.address).catch(async (error: unknown) => {
    if (!isFault(error, 'no-database')) throw error;
    await request(login.address, { method: 'PUT' }).catch(() => Promise.reject(error));
    return request(login.address);
  });
  if (!('db_name' in ((await about.json()) as object))) throw new SyncFault('not-couchdb');
  return connectCouch(login);
}

/** From here on, the server is met as if for the first time. */
export function beginSync(access: SyncAccess, more: Partial<SyncState> = {}): Promise<void> {
  return db.transaction('rw', db.sync, db.syncRows, async () => {
    await db.syncRows.clear();
    await db.sync.put({ id: 'this', access, mark: { name: newId(), count: 0 }, ...more });
  });
}

/** For the first device. `replaces` gives up a library on the server whose code is lost. */
export async function setUpSync(given: Login, replaces = false): Promise<void> {
  const login = { ...given, address: databaseAddress(given.address) };
  const couch = await reach(login);
  const there = await readKeyDoc(couch);
  if (there && !replaces) throw new LibraryThereError();
  await couch.writeMark('test', 0);
  const access = { ...login, key: newSyncKey(), generation: (there?.generation ?? 0) + 1 };
  await beginSync(access, { hasOldKeys: Boolean(there) });
}

/** What is on this device is merged with what is on the server. */
export async function joinSync(access: SyncAccess): Promise<void> {
  const couch = await reach({ ...access, address: databaseAddress(access.address) });
  const vault = await openVault(access.key);
  await checkKey({ couch, vault }, access.generation);
  const old = await readSync();
  const isSameServer = old?.access.key === access.key && old.access.address === access.address;
  if (isSameServer) return changeSync({ access });
  await transact('all', async () => {
    await dropUnarrived();
    await beginSync(access, { isCodeKept: true });
  });
}

/** For a server that has moved, or a password that was changed there. The key stays. */
export async function changeLogin(given: Login): Promise<void> {
  const { access } = await syncState();
  await joinSync({ ...access, ...given, address: databaseAddress(given.address) });
  await changeSync({ isCodeKept: false });
}

async function changePassword(login: Login, password: string): Promise<void> {
  const { request } = requestsTo(login);
  const url = new URL(`_users/org.couchdb.user:${encodeURIComponent(login.user)}`, login.address)
    .href;
  try {
    const user = await request(url);
    const body = JSON.stringify({ ...((await user.json()) as object), password });
    if (!user.ok || !(await request(url, { method: 'PUT', body })).ok)
      throw new SyncFault('forbidden');
  } catch (cause) {
    throw isFault(cause, 'forbidden', 'no-database') ? new Error(PASSWORD_STAYS, { cause }) : cause;
  }
}

/** A server remembers the old password for a moment. Few tries, as five wrong ones lock a user out. */
async function untilAccepted(login: Login): Promise<void> {
  for (const ms of NEW_PASSWORD_WAITS_MS) {
    await new Promise((resolve) => setTimeout(resolve, ms));
    if (await reach(login).catch(() => undefined)) return;
  }
}

/** Shuts out every other device, until it is given the new code. */
export async function changeKey(password: string, host: SyncHost): Promise<void> {
  const { access: old } = await syncState();
  const access = { ...old, password };
  await reach(access).catch(async (error: unknown) => {
    if (!isFault(error, 'password')) throw error;
    await changePassword(old, password);
    await untilAccepted(access);
  });
  await changeSync({ access, isCodeKept: false });
  const couch = connectCouch(access);
  const { waiting, hasMore, fault } = await syncRound({
    couch,
    vault: await openVault(old.key),
    host,
  });
  if (waiting || hasMore || fault?.kind === 'newer') throw new Error(NOT_WHOLE);
  await beginSync(
    { ...access, key: newSyncKey(), generation: old.generation + 1 },
    { hasOldKeys: true },
  );
}

/** The library stays on this device, and on the server. */
export function leaveSync(): Promise<void> {
  return transact('all', async () => {
    await dropUnarrived();
    await Promise.all([db.sync.clear(), db.syncRows.clear()]);
  });
}
