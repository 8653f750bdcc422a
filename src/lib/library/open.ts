import Dexie from 'dexie';
import { db } from '$lib/storage/database';

// Storage knows no file formats, so this last step of its upgrade is added here. Both are one transaction.
db.version(2).upgrade(async (transaction) => {
  const { upgradeCards } = await Dexie.waitFor(import('./upgrade-cards'));
  await upgradeCards(transaction.table('worlds'));
});

/** Dexie numbers the browser's versions in tens. */
const NATIVE_STEP = 10;
const NEWER =
  'Your stories were saved by a newer version of Taleloom. They are safe and untouched. Go online and reload to get that version.';

/** Opens the database or says why not. A database that fails is never replaced by an empty one. */
export async function openDatabase(
  onOutdated: (error: Error) => void,
  database = db,
): Promise<void> {
  const isNewer = (version: number): boolean => version >= (database.verno + 1) * NATIVE_STEP;
  const describe = (cause: unknown): never => {
    const why = cause instanceof Error ? cause.message : String(cause);
    throw new Error(
      `The browser would not open Taleloom’s storage (${why}). Nothing was erased. Close other Taleloom tabs, check that this site may store data and that the disk is not full, then reload.`,
      { cause },
    );
  };
  // Left to itself, Dexie would open a newer database and change it to fit this version.
  const known = await indexedDB.databases().catch(describe);
  if (known.some(({ name, version = 0 }) => name === database.name && isNewer(version))) {
    database.close();
    throw new Error(NEWER);
  }
  database.on('versionchange', ({ newVersion }) => {
    if (!isNewer(newVersion ?? 0)) return;
    database.close();
    onOutdated(new Error(NEWER));
    return false;
  });
  await database.open().catch(describe);
}
