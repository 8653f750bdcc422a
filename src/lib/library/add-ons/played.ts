// A story with no add-ons loads none of their code.
import { hostOf } from '$lib/engine/world/joined';
import type { Story } from '$lib/engine/story/story';
import type { World } from '$lib/engine/world/types';
import type { Service } from '$lib/session/session';

const hasAddOns = (host: World, { addOns }: Story): boolean =>
  Boolean(host.addOns?.length || addOns?.length);

/** A stored world with its own add-ons and the story's. */
export async function playedWorld(host: World, story: Story): Promise<World> {
  return hasAddOns(host, story) ? (await import('./follow')).openJoined(host, story) : host;
}

/** Keeps an open story's world up with its list of add-ons, and with the add-ons themselves. */
export const followAddOns: Service = (session) => {
  let following: Promise<() => void> | undefined;
  const start = (): void => {
    const { world, story } = session.snapshot;
    if (hasAddOns(hostOf(world), story))
      following ??= import('./follow').then(({ keepJoined }) => keepJoined(session));
  };
  const stop = session.on(({ type }) => type === 'change' && !following && start());
  start();
  return () => {
    stop();
    void following?.then((end) => end());
  };
};
