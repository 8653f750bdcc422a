import { equal } from '$lib/base/json';
import { errorMessage } from '$lib/base/text';
import { withAddOns } from '$lib/engine/add-ons/compose';
import type { Story } from '$lib/engine/story/story';
import { hostOf, joinedWorlds, type AddOnSources } from '$lib/engine/world/joined';
import type { AddOnUse, World } from '$lib/engine/world/types';
import type { Session } from '$lib/session/session';
import { watch } from '../watch';
import { openSources, readSources } from './sources';

const usesOf = (host: World, { addOns = [] }: Story): AddOnUse[] => [
  ...(host.addOns ?? []),
  ...addOns,
];

const joined = (host: World, story: Story, sources: AddOnSources): World =>
  withAddOns(host, { sources, uses: story.addOns, hostId: story.worldId });

export const openJoined = async (host: World, story: Story): Promise<World> =>
  joined(host, story, await openSources(usesOf(host, story)));

/** Returns a function that stops. */
export function keepJoined(session: Session): () => void {
  let watched: AddOnUse[] | undefined;
  let stopWatching = (): void => {};
  const fail = (error: unknown): void =>
    session.notify(`The add-ons could not be loaded. ${errorMessage(error)}`, 'danger');

  function follow(): void {
    const { world, story } = session.snapshot;
    const host = hostOf(world);
    const uses = usesOf(host, story);
    if (equal(uses, watched)) return;
    watched = uses;
    stopWatching();
    stopWatching = watch(
      async () => readSources(uses, joinedWorlds.get(session.snapshot.world)?.sources),
      (sources) => void session.changeWorld(joined(host, story, sources)).catch(fail),
      fail,
    );
  }

  const stop = session.on(({ type }) => type === 'change' && follow());
  follow();
  return () => (stop(), stopWatching());
}
