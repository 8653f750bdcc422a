import { loadMedia, mediaChanges } from './load-media';

const urls = new Map<string, Promise<string | undefined>>();

mediaChanges.add(() => {
  for (const url of urls.values()) void url.then((old) => old && URL.revokeObjectURL(old));
  urls.clear();
});

function toDataUrl(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result as string)));
}

/**
 * A blob address shares the app's origin, so an SVG opened from one in a tab could run scripts
 * beside the player's keys. An SVG gets a data address instead, which has no origin.
 */
async function addressOf(blob: Blob | undefined): Promise<string | undefined> {
  return blob?.type === 'image/svg+xml' ? toDataUrl(blob) : blob && URL.createObjectURL(blob);
}

/** An address that the page may load for one of a world's pictures. Undefined if there is none. */
export function mediaUrl(worldId: string, media: string): Promise<string | undefined> {
  mediaChanges.track();
  const key = JSON.stringify([worldId, media]);
  const url = urls.get(key) ?? loadMedia(worldId, media).then(addressOf);
  urls.set(key, url);
  return url;
}
