// fflate's own unzip trusts the sizes that a zip declares and cannot find one behind a picture,
// so the directory is read here and fflate only inflates, a piece at a time.
import { Inflate, zipSync, type Zippable } from 'fflate';
import { LIMITS } from '$lib/base/limits';
import { FormatError } from '../common/format-error';
import type { PickedFile } from '../common/picked-file';
import { crc32, isJpeg, megabytes, startsWith, dataViewOf } from './bytes';

const END_RECORD = 0x06054b50;
const END_SIZE = 22;
const DIRECTORY_ITEM = 0x02014b50;
const [STORED, DEFLATED] = [0, 8];
/** Deflate grows a piece about a thousandfold at most, so a false size is caught within 16 MB. */
const PIECE = 16 * 1024;

/** How many more bytes may be unpacked. Zips inside a zip draw on the same allowance. */
export interface Allowance {
  bytes: number;
}

const damaged = (): FormatError =>
  new FormatError('The zip is damaged or cut short. Download it or zip it again.');

const pastLimit = (cause: string): FormatError =>
  new FormatError(`${cause} the limit of ${megabytes(LIMITS.unpackedBytes)} unpacked.`);

function findEnd(bytes: Uint8Array): number {
  const view = dataViewOf(bytes);
  const earliest = Math.max(0, bytes.length - END_SIZE - 0xffff);
  for (let at = bytes.length - END_SIZE; at >= earliest; at--) {
    if (view.getUint32(at, true) === END_RECORD) return at;
  }
  return -1;
}

/** A zip, or a JPEG with a zip behind it, as RisuAI makes. */
export const isZip = (bytes: Uint8Array): boolean =>
  startsWith(bytes, [0x50, 0x4b, 3, 4]) ||
  startsWith(bytes, [0x50, 0x4b, 5, 6]) ||
  (isJpeg(bytes) && findEnd(bytes) >= 0);

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((piece) => {
    if (filled + piece.length > size) {
      throw pastLimit('It holds more than its zip declares, so it cannot be held to');
    }
    bytes.set(piece, filled);
    filled += piece.length;
  });
  try {
    for (let at = 0; at < packed.length; at += PIECE) {
      stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    }
  } catch (error) {
    throw error instanceof FormatError ? error : damaged();
  }
  return bytes;
}

/** The file that the directory describes at `item`. `start` is where the zip begins. */
function unpack(zip: Uint8Array, item: number, start: number): Uint8Array {
  const view = dataViewOf(zip);
  const method = view.getUint16(item + 10, true);
  if (view.getUint16(item + 8, true) & 1) {
    throw new FormatError('It is locked with a password. Unzip it first, then import the files.');
  }
  if (method !== STORED && method !== DEFLATED) {
    throw new FormatError('It is packed in an unusual way. Unzip it first, then import the files.');
  }
  const header = start + view.getUint32(item + 42, true);
  if (header < 0 || header + 30 > zip.length) throw damaged();
  const from = header + 30 + view.getUint16(header + 26, true) + view.getUint16(header + 28, true);
  const packed = zip.subarray(from, from + view.getUint32(item + 20, true));
  const size = view.getUint32(item + 24, true);
  // A copy, so that storing the file does not store the whole zip with it.
  const bytes =
    method === STORED ? new Uint8Array(packed.subarray(0, size)) : inflate(packed, size);
  if (crc32(bytes) !== view.getUint32(item + 16, true)) throw damaged();
  return bytes;
}

/** A zip's files. Each is unpacked only when its bytes are asked for. */
export function openZip(zip: Uint8Array, allowance: Allowance): PickedFile[] {
  const view = dataViewOf(zip);
  const end = findEnd(zip);
  if (end < 0) throw damaged();
  // A large-format zip has two more records, of 76 bytes, between its directory and its end.
  const large = end >= 76 && view.getUint32(end - 76, true) === 0x06064b50;
  const directoryEnd = large ? end - 76 : end;
  const directory = directoryEnd - view.getUint32(large ? end - 36 : end + 12, true);
  const start = directory - view.getUint32(large ? end - 28 : end + 16, true);
  const files: PickedFile[] = [];
  for (let at = directory; at < directoryEnd;) {
    const item = at;
    if (item < 0 || item + 46 > end || view.getUint32(item, true) !== DIRECTORY_ITEM) {
      throw damaged();
    }
    const nameEnd = item + 46 + view.getUint16(item + 28, true);
    const path = new TextDecoder().decode(zip.subarray(item + 46, nameEnd)).replaceAll('\\', '/');
    const size = view.getUint32(item + 24, true);
    if ((allowance.bytes -= size) < 0) throw pastLimit('What it holds is past');
    if (!path.endsWith('/'))
      files.push({ path, size, bytes: async () => unpack(zip, item, start) });
    at = nameEnd + view.getUint16(item + 30, true) + view.getUint16(item + 32, true);
  }
  return files;
}

/** Text is compressed. Media already is, so it is only stored. */
export function makeZip(files: Record<string, Uint8Array>): Uint8Array {
  const items: Zippable = {};
  for (const [path, bytes] of Object.entries(files)) {
    items[path] = [bytes, { level: /\.(ya?ml|json|svg|txt)$/i.test(path) ? 6 : 0 }];
  }
  return zipSync(items);
}
