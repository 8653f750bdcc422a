import { digest } from '$lib/base/digest';
import type { Report } from '$lib/formats/common/report';
import { db } from '$lib/storage/database';
import type { WorldRecord } from '$lib/storage/records';
import { putBack } from '../bin';
import { isSoundWorld } from '../soundness';
import { fieldName } from '../merge/field-name';
import { fromFields, isOrder, toFields } from '../merge/fields';
import { rebase } from '../merge/rebase';
import { mergeShapeOf } from '../merge/shapes';
import { forgetPermissions } from '../permissions';
import { openWorld } from '../worlds/bundled';
import { keepVersion } from '../worlds/versions';
import { writeWorld, type WorldToSave } from '../worlds/worlds';
import { putRecord, transact } from '../write';
import { originOf } from './origin';
import { ownCopyOf } from './own-copy';
import { followMoves, replaceFiles } from './replace-files';

const SHAPE = mergeShapeOf('worlds');

/** With no record of what was imported, only the parts that the file lacks count as added here. */
function baseOf(
  { world, origin }: WorldRecord,
  arriving: Record<string, string>,
): Record<string, string> {
  return (
    origin ??
    Object.fromEntries(Object.entries(originOf(world)).filter(([field]) => field in arriving))
  );
}

async function mergeInto(
  stored: WorldRecord,
  next: WorldRecord,
  moves: Map<string, string>,
  report: Report,
): Promise<void> {
  const { origin = {} } = next;
  const base = baseOf(stored, origin);
  const { record, clashing } = rebase(
    (field, value) => base[field] === (value === undefined ? undefined : digest(value)),
    { world: next.world },
    { world: stored.world },
    SHAPE,
  );
  const fields = toFields(record, SHAPE);
  for (const [field, value] of fields) {
    const name = isOrder(field) ? '' : fieldName(field, value);
    if (clashing.has(field))
      report.change(
        'Changed both here and in the file. Yours wait in Settings, under Storage',
        name,
      );
    else if (name && origin[field] !== digest(value)) {
      report.change('What you added or changed here is kept', name);
      fields.set(field, followMoves(value, moves));
    }
  }
  for (const [field, value] of toFields({ world: stored.world }, SHAPE))
    if (!fields.has(field) && !isOrder(field))
      report.change('Removed, as the file no longer has them', fieldName(field, value));
  const source = next.source ?? stored.source;
  await writeWorld({ ...stored, ...fromFields(fields, SHAPE), source, origin }, { clashing });
}

/**
 * Brings a world up to date with a file, and returns its id. Its stories stay, and so does whatever
 * was added or changed here. The world as it was stays among its versions, with its media.
 */
export async function updateWorld(
  target: string,
  given: WorldToSave,
  report: Report,
): Promise<string> {
  // A bundled world is stored on first use. A damaged one cannot be opened, and this mends it.
  await openWorld(target).catch(() => undefined);
  return transact('all', async () => {
    const id = await ownCopyOf(target);
    await keepVersion(id);
    const moves = await replaceFiles(id, given.assets ?? {});
    for (const [from, to] of moves)
      report.change('Files that were replaced are kept', `${from} as ${to}`);
    for (const version of moves.size ? await db.worldVersions.where({ worldId: id }).toArray() : [])
      await putRecord('worldVersions', followMoves(version, moves));
    const stored = await db.worlds.get(id);
    const next = { id, world: given.world, source: given.source, origin: originOf(given.world) };
    if (stored && isSoundWorld(stored)) await mergeInto(stored, next, moves, report);
    else await writeWorld(next);
    await forgetPermissions(id);
    await putBack({ kind: 'world', id });
    return id;
  });
}
