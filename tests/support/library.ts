// Whole libraries for unit tests, each with a database of its own, as on separate devices.
import { vi } from 'vitest';
import * as joined from '../../src/lib/engine/world/joined';
import { Database } from '../../src/lib/storage/database';

let opened = 0;

async function loadVerbs() {
  // It adds a step to the upgrade.
  await import('../../src/lib/library/open');
  return {
    ...(await import('../../src/lib/library/backup/contents')),
    ...(await import('../../src/lib/library/backup/read-backup')),
    ...(await import('../../src/lib/library/backup/write-backup')),
    ...(await import('../../src/lib/library/backup/write-sent')),
    ...(await import('../../src/lib/library/backup/list-clashes')),
    ...(await import('../../src/lib/library/backup/restore')),
    ...(await import('../../src/lib/library/backup/settle-clash')),
    ...(await import('../../src/lib/library/backup/status')),
    ...(await import('../../src/lib/library/add-ons/played')),
    ...(await import('../../src/lib/library/add-ons/settings')),
    ...(await import('../../src/lib/library/add-ons/users')),
    ...(await import('../../src/lib/library/import/save-add-ons')),
    ...(await import('../../src/lib/library/bin')),
    ...(await import('../../src/lib/library/connections/connections')),
    ...(await import('../../src/lib/library/export/export-stored')),
    ...(await import('../../src/lib/library/export/load')),
    ...(await import('../../src/lib/library/import/batch')),
    ...(await import('../../src/lib/library/import/questions')),
    ...(await import('../../src/lib/library/import/importer')),
    ...(await import('../../src/lib/library/permissions')),
    ...(await import('../../src/lib/library/personas')),
    ...(await import('../../src/lib/library/rules/rules')),
    ...(await import('../../src/lib/library/settings')),
    ...(await import('../../src/lib/library/stories/copy-story')),
    ...(await import('../../src/lib/library/stories/opened')),
    ...(await import('../../src/lib/library/stories/start-story')),
    ...(await import('../../src/lib/library/stories/stories')),
    ...(await import('../../src/lib/library/stories/story-store')),
    ...(await import('../../src/lib/library/stories/watch-story')),
    ...(await import('../../src/lib/library/worlds/bundled')),
    ...(await import('../../src/lib/library/worlds/files')),
    ...(await import('../../src/lib/library/worlds/findings')),
    ...(await import('../../src/lib/library/worlds/labels')),
    ...(await import('../../src/lib/library/worlds/load-asset')),
    ...(await import('../../src/lib/library/worlds/save-edition')),
    ...(await import('../../src/lib/library/worlds/shelf')),
    ...(await import('../../src/lib/library/worlds/thumbnails')),
    ...(await import('../../src/lib/library/worlds/watch-shelf')),
    ...(await import('../../src/lib/library/worlds/versions')),
    ...(await import('../../src/lib/library/worlds/worlds')),
  };
}

/** Refuses every write but a deletion while `disk.isFull`, as a browser does. */
function limit(db: Database, disk: { isFull: boolean }) {
  db.use({
    stack: 'dbcore',
    create: (core) => ({
      ...core,
      table: (name) => ({
        ...core.table(name),
        mutate(request) {
          if (disk.isFull && (request.type === 'put' || request.type === 'add'))
            throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
          return core.table(name).mutate(request);
        },
      }),
    }),
  });
}

/** Every verb of a new, empty library. Opening one is slow, so open each once and `wipe` it. */
export async function openLibrary() {
  const db = new Database(`library-${++opened}`);
  const disk = { isFull: false };
  limit(db, disk);
  vi.resetModules();
  vi.doMock('../../src/lib/storage/database', () => ({ db, Database }));
  // It knows worlds by their identity, so a test and its libraries must share one copy.
  vi.doMock('../../src/lib/engine/world/joined', () => joined);
  const verbs = await loadVerbs();
  /** All that a backup holds, as it is stored. */
  async function readContents() {
    const tables = await Promise.all(verbs.BACKED_UP.map((name) => db.table(name).toArray()));
    const all = verbs.contentsFrom((name) =>
      tables[verbs.BACKED_UP.indexOf(name)].map(({ seq, ...row }) => row),
    );
    return { ...all, settings: all.settings.filter(verbs.travels) };
  }
  return {
    ...verbs,
    db,
    disk,
    readContents,
    backUp: async () => (await verbs.writeBackup(0)).blob,
    /** Restores a backup, and returns what the dialog said that it would do. */
    async mergeIn(backup: Blob | Uint8Array) {
      const file = backup instanceof Blob ? backup : new Blob([backup as BlobPart]);
      const plan = await verbs.planRestore(file);
      await verbs.restore(file);
      return plan;
    },
    /** What a player can see of it: no clocks, versions or tombstones, and no dates of binning. */
    async visible() {
      const { tombstones, worldVersions, ...tables } = await readContents();
      return Object.entries<object[]>(tables).map(([name, rows]) => [
        name,
        rows.map(({ clock, deletedAt, ...row }: Record<string, unknown>) => ({
          ...row,
          isBinned: Boolean(deletedAt),
        })),
      ]);
    },
    async wipe() {
      disk.isFull = false;
      await db.delete({ disableAutoOpen: false });
    },
  };
}

export type Library = Awaited<ReturnType<typeof openLibrary>>;
