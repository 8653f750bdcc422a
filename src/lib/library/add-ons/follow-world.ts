import { hasCode } from '$lib/engine/world/has-code';
import { hostOf } from '$lib/engine/world/joined';
import type { Service } from '$lib/session/session';
import { db } from '$lib/storage/database';
import { isSame } from '../merge/same';
import { watch } from '../watch';
import { loadWorld } from '../worlds/worlds';
import { playedWorld } from './played';

const REOPEN = 'This story’s world has been changed. Open the story again to play the new version.';

/** Where a world was last saved in the feed of changes, if after `seq`. It reads only the index. */
async function savedAfter(id: string, seq: number): Promise<unknown> {
  let savedAt: unknown;
  const later = db.worlds.where('seq').above(seq);
  await later.eachKey((key, { primaryKey }) => primaryKey === id && (savedAt = key));
  return savedAt;
}

/** Keeps an open story up with its world, as another tab or device edits it. */
export const followWorld =
  (seq: number): Service =>
  (session) => {
    let seen: unknown;
    async function follow(savedAt: unknown): Promise<void> {
      if (savedAt === seen) return;
      seen = savedAt;
      const { world } = (await loadWorld(session.snapshot.story.worldId)) ?? {};
      if (!world || savedAt !== seen || isSame(world, hostOf(session.snapshot.world))) return;
      // Code runs only once the player has had the chance to refuse it.
      if (hasCode(world)) return session.notify(REOPEN);
      await session.changeWorld(await playedWorld(world, session.snapshot.story));
    }
    return watch(
      () => savedAfter(session.snapshot.story.worldId, seq),
      (savedAt) => void follow(savedAt).catch(() => session.notify(REOPEN)),
    );
  };
