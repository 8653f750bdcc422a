// Zips are read and written a file at a time, from and to a Blob, which the browser keeps outside the page.
import * as zip from '@zip.js/zip.js/lib/zip-core-custom.js';
import { LIMITS } from '$lib/base/limits';
import { FormatError } from '../common/format-error';
import type { PickedFile } from '../common/picked-file';
import { blobOf, isJpeg, sizeInWords, startsWith } from './bytes';

// The long jobs are in a worker already. Few streams are open at once, but one may wait on another.
zip.configure({ useWebWorkers: false, maxWorkers: 16 });

/** Up to this size a zip may be packed however tightly. */
const ANY_RATIO_UP_TO = 200 * 2 ** 20;
const END_RECORD = [0x50, 0x4b, 5, 6];
const END_WITHIN = 22 + 0xffff;
const [STORED, DEFLATED] = [0, 8];
const TEXT = /\.(ya?ml|jsonl?|svg|txt)$/i;

/** How many more bytes may be unpacked. Zips inside a zip draw on the same allowance. */
export interface Allowance {
  bytes: number;
  /** The limit that it stands for, in words. */
  limit: string;
}

export interface PackedFile extends Required<PickedFile> {
  checksum?: number;
  /** Fails at its end if the file is damaged. */
  stream(): ReadableStream<Uint8Array>;
}

export type ZipContent = string | Uint8Array | Blob;
export type ZipFiles =
  | Iterable<[path: string, content: ZipContent]>
  | AsyncIterable<[path: string, content: ZipContent]>;

export function allowanceFor({ size }: Blob): Allowance {
  const byRatio = Math.max(ANY_RATIO_UP_TO, size * LIMITS.packingRatio);
  const bytes = Math.min(byRatio, LIMITS.unpackedBytes);
  const which = bytes < LIMITS.unpackedBytes ? ' for a zip of this size' : '';
  return { bytes, limit: `the limit of ${sizeInWords(bytes)} unpacked${which}` };
}

/** A zip, or a JPEG with a zip behind it, as RisuAI makes. */
export function isZip(bytes: Uint8Array): boolean {
  if (!isJpeg(bytes)) return startsWith(bytes, [0x50, 0x4b, 3, 4]) || startsWith(bytes, END_RECORD);
  const tail = bytes.subarray(-END_WITHIN);
  return tail.some((byte, at) => byte === 0x50 && startsWith(tail.subarray(at), END_RECORD));
}

function packedFile(entry: zip.FileEntry, { limit }: Allowance): PackedFile {
  function refusal(cause: unknown): FormatError {
    const unzipIt = 'Unzip it first, then import the files.';
    if (entry.encrypted) return new FormatError(`It is locked with a password. ${unzipIt}`);
    if (![STORED, DEFLATED].includes(entry.compressionMethod))
      return new FormatError(`It is packed in an unusual way. ${unzipIt}`);
    if (cause instanceof Error && cause.message === zip.ERR_INVALID_UNCOMPRESSED_SIZE)
      return new FormatError(
        `It is not the size that its zip declares, so it cannot be held to ${limit}. The zip may be damaged.`,
      );
    return unreadable(cause);
  }
  const unpack = (write: (piece: Uint8Array) => void | Promise<void>): Promise<unknown> =>
    entry
      .getData(new WritableStream({ write }), { checkCrc32: true })
      .catch((cause: unknown) => Promise.reject(refusal(cause)));
  return {
    path: entry.filename.replaceAll('\\', '/'),
    size: entry.uncompressedSize,
    checksum: entry.crc32,
    async bytes() {
      const bytes = new Uint8Array(entry.uncompressedSize);
      let filled = 0;
      await unpack((piece) => {
        bytes.set(piece, filled);
        filled += piece.length;
      });
      return bytes;
    },
    async blob() {
      const whole = new zip.BlobWriter();
      return entry
        .getData<Blob>(whole, { checkCrc32: true })
        .catch((cause: unknown) => Promise.reject(refusal(cause)));
    },
    stream() {
      const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
      const writer = writable.getWriter();
      unpack((piece) => writer.write(piece))
        .then(
          () => writer.close(),
          (error: unknown) => writer.abort(error),
        )
        // The reader has gone.
        .catch(() => undefined);
      return readable;
    },
  };
}

const unreadable = (cause: unknown): FormatError =>
  new FormatError(
    cause instanceof DOMException && /^Not(Readable|Found)Error$/.test(cause.name)
      ? 'The file was moved or changed while it was being read. Pick it again.'
      : 'The zip is damaged or cut short. Download it or zip it again.',
  );

/** A zip's files. Each is unpacked only when it is asked for, and never past the size that it declares. */
export async function openZip(file: Blob, allowance = allowanceFor(file)): Promise<PackedFile[]> {
  // Nothing is written under these names, and those that are kept are checked where they are used.
  const entries = await new zip.ZipReader(new zip.BlobReader(file), { strictness: 'tolerant' })
    .getEntries()
    .catch((cause: unknown) => Promise.reject(unreadable(cause)));
  for (const { uncompressedSize } of entries) allowance.bytes -= uncompressedSize;
  if (allowance.bytes < 0) throw new FormatError(`What it holds is past ${allowance.limit}.`);
  return entries.flatMap((entry) =>
    entry.directory || entry.filename.endsWith('\\') ? [] : packedFile(entry, allowance),
  );
}

/** With the checksum of what went in under each path. Text is compressed. Media already is. */
export async function makeZip(
  files: ZipFiles,
): Promise<{ blob: Blob; checksums: Map<string, number | undefined> }> {
  const writer = new zip.ZipWriter(new zip.BlobWriter('application/zip'));
  const checksums = new Map<string, number | undefined>();
  let size = 0;
  for await (const [path, content] of files) {
    const reader =
      content instanceof Uint8Array
        ? new zip.Uint8ArrayReader(content)
        : new zip.BlobReader(blobOf(content));
    const entry = await writer.add(path, reader, TEXT.test(path) ? {} : { level: 0 });
    checksums.set(path, entry.crc32);
    if ((size += entry.uncompressedSize) > LIMITS.unpackedBytes)
      throw new Error(`It is past the limit of ${sizeInWords(LIMITS.unpackedBytes)} for a zip.`);
  }
  return { blob: await writer.close(), checksums };
}
