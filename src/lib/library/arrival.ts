// All that the library knows of sync while none of its code is loaded.
import { db } from '$lib/storage/database';
import { watch } from './watch';

const NOT_YET =
  'It is still on its way from your other device. See Settings, under Sync, for what holds it up.';

export const isSyncOn = async (): Promise<boolean> => (await db.sync.count()) > 0;

/** A new device lists a world or story before it has the rest. This has it fetched first, and waits. */
export async function arrived(id: string): Promise<void> {
  if (!(await db.arriving.get(id))) return;
  await db.arriving.update(id, { urgent: 1 });
  await new Promise<void>((resolve, reject) => {
    const stop = watch(
      () => db.arriving.get(id),
      (arriving) => {
        if (arriving?.urgent) return;
        stop();
        if (arriving) reject(new Error(NOT_YET));
        else resolve();
      },
      reject,
    );
  });
}
