// Whole libraries for unit tests, each with a database of its own, as on separate devices.
import { vi } from 'vitest';
import { Database } from '../../src/lib/storage/database';

let opened = 0;

async function loadVerbs() {
  // It adds a step to the upgrade.
  await import('../../src/lib/library/open');
  return {
    ...(await import('../../src/lib/library/backup/contents')),
    ...(await import('../../src/lib/library/backup/file')),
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
    ...(await import('../../src/lib/library/export/export-worlds')),
    ...(await import('../../src/lib/library/export/load')),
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
  const verbs = await loadVerbs();
  const backUp = async () => verbs.writeBackup({ at: 0, contents: await verbs.readContents() });
  return {
    ...verbs,
    db,
    disk,
    /** The bytes of a backup. */
    backUp,
    /** Restores a backup, and returns what the dialog said that it would do. */
    async mergeIn(backup: Uint8Array) {
      const { contents } = verbs.readBackup(backup);
      const plan = await verbs.planRestore(contents);
      await verbs.restore(contents);
      return plan;
    },
    /** What a player can see of it: no clocks, versions or tombstones, and no dates of binning. */
    async visible() {
      const { tombstones, worldVersions, ...tables } = await verbs.readContents();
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
