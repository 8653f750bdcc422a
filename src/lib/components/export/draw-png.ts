import { proxy } from 'comlink';
import type { DrawPng } from '$lib/library/export/export-stored';

const CARD_SIDE = 900;

/** For a worker to call, as only the page can draw every kind of picture. */
export const drawPng = proxy<DrawPng>(async (bytes, path) => {
  const type = /\.svg$/i.test(path) ? 'image/svg+xml' : '';
  const src = URL.createObjectURL(new Blob([bytes as BlobPart], { type }));
  try {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const scale = CARD_SIDE / Math.max(image.width, image.height);
    const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(src);
  }
});
