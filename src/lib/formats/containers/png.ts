import { zlibSync } from 'fflate';
import { FormatError } from '../common/format-error';
import { crc32, encodeText, joinBytes, startsWith, dataViewOf } from './bytes';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** A chunk's length, type and checksum. */
const FRAME = 12;
/** The keywords under which cards and worlds travel. Other text belongs to the picture. */
const CARRIED = /^(yumina|ccv3|chara|chara-ext-asset_:?.*)$/is;

interface Chunk {
  type: string;
  data: Uint8Array;
  whole: Uint8Array;
}

export interface OpenedPng {
  /** What it carries, by keyword. */
  texts: Map<string, string>;
  /** The picture without that. */
  picture: Uint8Array;
  /** The file stops before the picture's end. */
  cut: boolean;
}

export const isPng = (bytes: Uint8Array): boolean => startsWith(bytes, SIGNATURE);
const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

function* chunksOf(png: Uint8Array): Generator<Chunk> {
  const view = dataViewOf(png);
  for (let at = SIGNATURE.length; at + FRAME <= png.length;) {
    const end = at + FRAME + view.getUint32(at);
    const type = String.fromCharCode(...png.subarray(at + 4, at + 8));
    if (end > png.length || !/^[a-z]{4}$/i.test(type)) return;
    yield { type, data: png.subarray(at + 8, end - 4), whole: png.subarray(at, end) };
    if (type === 'IEND') return;
    at = end;
  }
}

function carriedText({ type, data }: Chunk): [keyword: string, text: string] | undefined {
  if (type !== 'tEXt' && type !== 'iTXt') return undefined;
  let end = data.indexOf(0);
  const keyword = textOf(data.subarray(0, Math.max(0, end)));
  if (!CARRIED.test(keyword)) return undefined;
  if (type === 'iTXt') {
    if (data[end + 1])
      throw new FormatError('Its card is compressed, which no card format allows.');
    // Past two flags, the language and the translated keyword.
    end = data.indexOf(0, data.indexOf(0, end + 3) + 1);
  }
  return [keyword, textOf(data.subarray(end + 1))];
}

export function openPng(png: Uint8Array): OpenedPng {
  const texts = new Map<string, string>();
  const kept: Uint8Array[] = [Uint8Array.from(SIGNATURE)];
  let cut = true;
  for (const chunk of chunksOf(png)) {
    const text = carriedText(chunk);
    if (!text) kept.push(chunk.whole);
    // Of two cards under one keyword, Tavern plays the first.
    else if (!texts.has(text[0])) texts.set(...text);
    cut = chunk.type !== 'IEND';
  }
  return { texts, picture: joinBytes(kept), cut };
}

function makeChunk(type: string, data: Uint8Array): Uint8Array {
  const chunk = joinBytes([new Uint8Array(4), encodeText(type), data, new Uint8Array(4)]);
  dataViewOf(chunk).setUint32(0, data.length);
  dataViewOf(chunk).setUint32(chunk.length - 4, crc32(chunk.subarray(4, -4)));
  return chunk;
}

/** A whole picture with these texts in place of any that it carried. */
export function withTexts(png: Uint8Array, texts: [keyword: string, text: string][]): Uint8Array {
  const { picture } = openPng(png);
  const added = texts.map(([keyword, text]) =>
    makeChunk('tEXt', encodeText(`${keyword}\0${text}`)),
  );
  return joinBytes([picture.subarray(0, -FRAME), ...added, picture.subarray(-FRAME)]);
}

/** A picture whose colour depends only on the row. */
export function stripedPng(
  width: number,
  height: number,
  colourAt: (row: number) => [number, number, number],
): Uint8Array {
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0);
  dataViewOf(header).setUint32(0, width);
  dataViewOf(header).setUint32(4, height);
  // With PNG's "Sub" filter, a zero repeats the pixel to its left.
  const rowSize = 1 + width * 3;
  const rows = new Uint8Array(rowSize * height);
  for (let row = 0; row < height; row++) rows.set([1, ...colourAt(row)], row * rowSize);
  return joinBytes([
    Uint8Array.from(SIGNATURE),
    makeChunk('IHDR', header),
    makeChunk('IDAT', zlibSync(rows)),
    makeChunk('IEND', new Uint8Array()),
  ]);
}
