import { equal } from '$lib/base/json';
import { errorMessage } from '$lib/base/text';
import type { Story } from '$lib/engine/story/story';
import { hostOf, joinedWorlds, type AddOnSources } from '$lib/engine/world/joined';
import type { AddOnUse, World } from '$lib/engine/world/types';
import type { Service } from '$lib/session/session';
import { watch } from '../watch';
import { openSources, readSources } from './sources';

const usesOf = (host: World, { addOns = [] }: Story): AddOnUse[] => [
  ...(host.addOns ?? []),
  ...addOns,
];

/** A story with no add-ons never loads the code that joins them. */
async function joined(host: World, story: Story, sources: AddOnSources): Promise<World> {
  const { withAddOns } = await import('$lib/engine/add-ons/compose');
  return withAddOns(host, { sources, uses: story.addOns, hostId: story.worldId });
}

/** A stored world with its own add-ons and the story's. */
export async function playedWorld(host: World, story: Story): Promise<World> {
  const uses = usesOf(host, story);
  return uses.length ? joined(host, story, await openSources(uses)) : host;
}

/** Keeps an open story's world up with its list of add-ons, and with the add-ons themselves. */
export const followAddOns: Service = (session) => {
  let watched: AddOnUse[] = [];
  let stopWatching = (): void => {};
  const fail = (error: unknown): void =>
    session.notify(`The add-ons could not be loaded. ${errorMessage(error)}`, 'danger');

  function follow(): void {
    const { world, story } = session.snapshot;
    const uses = usesOf(hostOf(world), story);
    if (equal(uses, watched)) return;
    watched = uses;
    stopWatching();
    stopWatching = watch(
      async () => readSources(uses, joinedWorlds.get(session.snapshot.world)?.sources),
      (sources) =>
        void joined(hostOf(session.snapshot.world), story, sources)
          .then(session.changeWorld)
          .catch(fail),
      fail,
    );
  }

  const stop = session.on(({ type }) => type === 'change' && follow());
  follow();
  return () => (stop(), stopWatching());
};
