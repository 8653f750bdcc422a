import { reportMedia } from './load-media';
import { mediaUrl } from './media-url';

/** A picture, decoded and ready to show. Undefined, with the cause reported, if it cannot be. */
export async function loadPicture(
  worldId: string,
  media: string,
): Promise<HTMLImageElement | undefined> {
  const url = mediaUrl(worldId, media);
  const src = await url;
  if (!src) return undefined;
  const image = Object.assign(new Image(), { src });
  const isWhole = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  // The address is withdrawn if the world's files change meanwhile, which is no fault of the file.
  if (!isWhole && url === mediaUrl(worldId, media)) reportMedia(worldId, media, 'undecodable');
  return isWhole ? image : undefined;
}
