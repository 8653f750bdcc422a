import { createSubscriber, SvelteMap } from 'svelte/reactivity';
import { watchFiles } from '$lib/library/watch';
import { loadAsset } from '$lib/library/worlds/load-asset';
import { placesOf } from './add-on-media';

export type MediaFault = 'missing' | 'undecodable' | 'unreachable' | 'too large' | 'not allowed';

/** The files that could not be used, by world and file. */
export const mediaFaults = new SvelteMap<
  string,
  { worldId: string; media: string; fault: MediaFault }
>();

export function reportMedia(worldId: string, media: string, fault?: MediaFault): void {
  const key = JSON.stringify([worldId, media]);
  if (!fault) mediaFaults.delete(key);
  else if (mediaFaults.get(key)?.fault !== fault) mediaFaults.set(key, { worldId, media, fault });
}

const listeners = new Set<() => void>();

/** A world's files, or the sites that it may load from, are different. */
export const mediaChanges = {
  add(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
  announce(): void {
    mediaFaults.clear();
    for (const listener of [...listeners]) listener();
  },
  /** Makes the effect that calls it run again at each change. */
  track: createSubscriber((update): (() => void) => mediaChanges.add(update)),
};

/** The worlds whose files this page has asked for. A change to any other's is nothing to it. */
const worldsInUse = new Set<string>();
watchFiles(worldsInUse, mediaChanges.announce);

export const isRemote = (media: string): boolean => /^https?:\/\//i.test(media);

async function read(worldId: string, media: string): Promise<Blob | MediaFault> {
  if (isRemote(media) || media.startsWith('data:'))
    return (await import('./remote-media')).fetchMedia(worldId, media);
  const type = /\.svg$/i.test(media) ? 'image/svg+xml' : '';
  for (const place of placesOf(worldId, media.replace(/^\.\//, ''))) {
    worldsInUse.add(place[0]);
    const bytes = await loadAsset(...place);
    if (bytes) return new Blob([bytes as BlobPart], { type });
  }
  return 'missing';
}

/**
 * One of a world's files, or a web address that the player has allowed for it. A failure is
 * reported in `mediaFaults`. Only an SVG keeps a type, so that nothing else can open as a page.
 */
export async function loadMedia(worldId: string, media: string): Promise<Blob | undefined> {
  if (!media.trim()) return undefined;
  const found = await read(worldId, media.trim()).catch(() => 'unreachable' as const);
  if (typeof found === 'string') return void reportMedia(worldId, media, found);
  const isSvg = found.type.startsWith('image/svg+xml');
  return found.slice(0, found.size, isSvg ? 'image/svg+xml' : 'application/octet-stream');
}
