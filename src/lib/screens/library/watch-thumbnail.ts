import { watchFiles } from '$lib/library/watch';
import { loadThumbnail } from '$lib/library/worlds/thumbnails';

/** Gives the address of a cover's thumbnail, or none if it can have none, and again if the file changes. */
export function watchThumbnail(
  worldId: string,
  cover: string,
  next: (url: string | undefined) => void,
): () => void {
  let url: string | undefined;
  let latest = 0;
  const release = (): void => void (url && URL.revokeObjectURL(url));
  async function load(): Promise<void> {
    const turn = ++latest;
    const isWanted = (): boolean => turn === latest;
    const bytes = await loadThumbnail(worldId, cover, isWanted).catch(() => undefined);
    if (!isWanted()) return;
    release();
    next((url = bytes && URL.createObjectURL(new Blob([bytes as BlobPart]))));
  }
  const stop = watchFiles([worldId], () => void setTimeout(load));
  void load();
  return () => {
    latest = NaN;
    stop();
    release();
  };
}
