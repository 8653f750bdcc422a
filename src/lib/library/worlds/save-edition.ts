import { db } from '$lib/storage/database';
import { readDevice } from '../device';
import { fieldName } from '../merge/field-name';
import { toFields } from '../merge/fields';
import { losersOf } from '../merge/ledger';
import { rebase } from '../merge/rebase';
import { isSame } from '../merge/same';
import { mergeShapeOf } from '../merge/shapes';
import { transact } from '../write';
import { listPaths } from './files';
import { namedIn } from './used-files';
import { writeWorld, type Edition } from './worlds';

const SHAPE = mergeShapeOf('worlds');

const only = ({ world, source }: Edition): Edition => ({ world, source });

function rebased(
  base: Edition,
  edited: Edition,
  onto: Edition,
): ReturnType<typeof rebase<Edition>> {
  // Where nothing came between, the caller keeps the very objects that it gave.
  if (isSame(only(base), only(onto), true)) return { record: edited, clashing: new Set() };
  const was = toFields(only(base), SHAPE);
  return rebase((field, value) => isSame(was.get(field), value), only(edited), only(onto), SHAPE);
}

/** `onto` with the changes that led from `base` to `edited`, item by item. On one item, `edited` stands. */
export const rebaseEdition = (base: Edition, edited: Edition, onto: Edition): Edition =>
  rebased(base, edited, onto).record;

/**
 * Stores the changes that led from `base` to `edited`, and returns the world as it then is. `clashes`
 * names the items that were changed elsewhere too, whose other copy is kept for the player to choose.
 * `seq` is the place in the feed of changes that the result is current to.
 */
export function saveEdition(
  id: string,
  base: Edition,
  edited: Edition,
): Promise<{ edition: Edition; clashes: string[]; seq: number }> {
  return transact(['worldCards', 'worlds', 'assets'], async () => {
    const stored = await db.worlds.get(id);
    if (!stored) throw new Error('This world was erased, so the edit was not saved.');
    const { record: edition, clashing } = rebased(base, edited, stored);
    if (isSame(only(edition), only(stored), true))
      return { edition, clashes: [], seq: (await readDevice()).seq };

    const [before, after] = [toFields(only(stored), SHAPE), toFields(only(edition), SHAPE)];
    const replaced = [...before].filter(([field, value]) => !isSame(value, after.get(field)));
    const former = [...(stored.formerFiles ?? []), ...namedIn(replaced, await listPaths(id))];
    const formerFiles = former.length ? [...new Set(former)] : undefined;
    await writeWorld({ ...stored, ...only(edition), formerFiles }, { clashing });

    const clashes = [...clashing].filter((field) => {
      const values = [after, before].map((fields) => ({ stamp: '', value: fields.get(field) }));
      return losersOf(field, values, SHAPE).length > 0;
    });
    const { seq } = await readDevice();
    return { edition, clashes: clashes.map((field) => fieldName(field, after.get(field))), seq };
  });
}
