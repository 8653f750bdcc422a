// Loading from the web tells a site who is playing, so the player allows each site for each world.
import { LIMITS } from '$lib/base/limits';
import { permission } from '$lib/library/permissions';
import type { Setting } from '$lib/library/settings';
import { addOnNaming } from './add-on-media';
import { isRemote, mediaChanges, type MediaFault } from './load-media';

export const allowedSites = (worldId: string): Setting<string[]> =>
  permission<string[]>('mediaSites', worldId, []);

export const siteOf = (address: string): string =>
  URL.canParse(address) ? new URL(address).host : address;

export async function setAllowedSites(worldId: string, sites: string[]): Promise<void> {
  await allowedSites(worldId).set([...new Set(sites)]);
  mediaChanges.announce();
}

export async function fetchMedia(worldId: string, address: string): Promise<Blob | MediaFault> {
  const asker = isRemote(address) && (addOnNaming(worldId, address)?.id ?? worldId);
  if (asker && !(await allowedSites(asker).get()).includes(siteOf(address))) return 'not allowed';
  const response = await fetch(address, { credentials: 'omit', referrerPolicy: 'no-referrer' });
  if (!response.ok || !response.body) return 'unreachable';
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > LIMITS.mediaBytes) controller.terminate();
      else controller.enqueue(chunk);
    },
  });
  const { headers } = response;
  const blob = await new Response(response.body.pipeThrough(limited), { headers }).blob();
  return size > LIMITS.mediaBytes ? 'too large' : blob;
}
