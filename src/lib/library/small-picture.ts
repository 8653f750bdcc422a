import { toBase64 } from '$lib/formats/containers/bytes';

const SIDE = 192;

/** The middle square of a picture, small enough to store as a `data:` address. */
export async function smallPicture(file: File): Promise<string> {
  const image = await createImageBitmap(file).catch((cause: unknown) => {
    throw new Error(`${file.name} is not a picture that this browser can read.`, { cause });
  });
  const side = Math.min(image.width, image.height);
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  const [left, top] = [(image.width - side) / 2, (image.height - side) / 2];
  canvas.getContext('2d')?.drawImage(image, left, top, side, side, 0, 0, SIDE, SIDE);
  const small = await canvas.convertToBlob({ type: 'image/webp' });
  return `data:${small.type};base64,${toBase64(new Uint8Array(await small.arrayBuffer()))}`;
}
