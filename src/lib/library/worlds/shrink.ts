const COVER_HEIGHT = 384;
/** A list shows a cover as a square, or half as wide again, and favours its upper part. */
const [WIDEST, FROM_TOP] = [3 / 2, 1 / 4];

/** As much of a picture as a list shows, at the size that it shows it. */
export async function shrinkCover(bytes: Uint8Array): Promise<Blob> {
  const image = await createImageBitmap(new Blob([bytes as BlobPart]));
  const height = Math.min(image.height, image.width);
  const width = Math.min(image.width, height * WIDEST);
  const [left, top] = [(image.width - width) / 2, (image.height - height) * FROM_TOP];
  const scale = Math.min(1, COVER_HEIGHT / height);
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot draw.');
  context.imageSmoothingQuality = 'medium';
  context.drawImage(image, left, top, width, height, 0, 0, canvas.width, canvas.height);
  image.close();
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  let isOpaque = true;
  for (let i = 3; isOpaque && i < data.length; i += 4) isOpaque = (data[i] ?? 0) > 250;
  // JPEG is by far the quickest to write, but has no transparency.
  return canvas.convertToBlob({ type: isOpaque ? 'image/jpeg' : 'image/webp', quality: 0.85 });
}
