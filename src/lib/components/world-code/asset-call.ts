import { memo } from '$lib/base/memo';
import type { World } from '$lib/engine/world/types';
import type { StoryVerbs } from '$lib/sandbox/api';
import { toast } from '$lib/ui/toasts.svelte';
import { isRemote, loadMedia } from '../media/load-media';

const TYPES = new Map(
  Object.entries({
    image: 'png jpeg gif webp avif',
    audio: 'wav ogg flac',
    video: 'mp4 webm',
    font: 'woff woff2 ttf otf',
    application: 'json',
  }).flatMap(([family, endings]) => endings.split(' ').map((end) => [end, `${family}/${end}`])),
)
  .set('jpg', 'image/jpeg')
  .set('svg', 'image/svg+xml')
  .set('mp3', 'audio/mpeg')
  .set('txt', 'text/plain');

const textOf = memo((world: World) => JSON.stringify(world));

/** One of the world's own files. An address that code made up could carry the story out, so is refused. */
export async function answerAsset(
  world: World,
  worldId: string,
  asked: string,
  /** The message that asks, whose own addresses count as written out. */
  message = '',
): ReturnType<StoryVerbs['fetchAsset']> {
  const file = asked.trim().replace(/^(@asset:|\/cdn\/|\/)(assets\/)?/, 'assets/');
  if (isRemote(file) && !message.includes(file) && !textOf(world).includes(file)) {
    toast('World code may load only the web addresses that are written out in its world.');
    return { ok: false };
  }
  const blob = await loadMedia(worldId, file);
  if (!blob) return { ok: false };
  const contentType = TYPES.get(file.split('.').at(-1)?.toLowerCase() ?? '') ?? blob.type;
  return { ok: true, bytes: await blob.arrayBuffer(), contentType };
}
