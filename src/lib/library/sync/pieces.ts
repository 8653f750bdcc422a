// A large record travels in pieces that fit any server. They are cut by their content, and named
// by it, so an edit to a large world sends and fetches only the pieces around it.
import { deflateSync, inflateSync } from 'fflate';
import { encodeText, joinBytes } from '$lib/formats/containers/bytes';
import type { Doc } from './couch';
import { inBatches, type SyncLink } from './link';
import type { Vault } from './vault';

export const MOST_IN_ONE = 64 * 1024;
const SMALLEST = 16 * 1024;
const LARGEST = 192 * 1024;
/** A cut comes about every 2^15 bytes. */
const CUT_BITS = 15;
const READ_AT_ONCE = 24;

const GEAR = Uint32Array.from({ length: 256 }, (_, byte) => {
  const mixed = Math.imul(byte + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
});

export const boxUp = (
  vault: Vault,
  id: string,
  bytes: Uint8Array,
  isMedia = false,
): Promise<string> => vault.seal(id, deflateSync(bytes, { level: isMedia ? 0 : 3 }));

export async function unbox(vault: Vault, { _id, box }: Doc): Promise<Uint8Array | undefined> {
  const bytes = await vault.unseal(_id, box);
  return bytes && inflateSync(bytes);
}

function* cut(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length;) {
    const most = Math.min(start + LARGEST, bytes.length);
    let end = Math.min(start + SMALLEST, most);
    for (let hash = -1; end < most && hash >>> (32 - CUT_BITS); end++)
      hash = ((hash << 1) + (GEAR[bytes[end] ?? 0] ?? 0)) | 0;
    yield bytes.subarray(start, (start = end));
  }
}

export async function piecesOf(
  vault: Vault,
  id: string,
  bytes: Uint8Array,
): Promise<[name: string, bytes: Uint8Array][]> {
  const pieces: [string, Uint8Array][] = [];
  for (const piece of cut(bytes))
    pieces.push([await vault.blind(joinBytes([encodeText(id), piece]), 20), piece]);
  return pieces;
}

/** We write a piece once, so one with a later revision is worth a look. */
export const isUntouched = (rev?: string): boolean => Boolean(rev?.startsWith('1-'));

/** The whole that the names stand for, or undefined if a piece is missing or altered. */
export async function fetchPieces(
  { couch, vault, host }: SyncLink,
  id: string,
  names: string[],
  ours?: Uint8Array,
): Promise<Uint8Array | undefined> {
  const have = new Map<string, Uint8Array | undefined>();
  if (ours) {
    const there = await couch.list(`${id}.`);
    for (const [name, piece] of await piecesOf(vault, id, ours))
      if (isUntouched(there.get(`${id}.${name}`))) have.set(name, piece);
  }
  const lacking = [...new Set(names)].filter((name) => !have.has(name));
  for (const batch of inBatches(lacking, READ_AT_ONCE)) {
    await host.rest();
    const docs = await couch.read(batch.map((name) => `${id}.${name}`));
    for (const name of batch) {
      const [doc] = docs.get(`${id}.${name}`) ?? [];
      have.set(name, doc && (await unbox(vault, doc)));
    }
  }
  const pieces = names.map((name) => have.get(name));
  return pieces.every((piece) => piece !== undefined) ? joinBytes(pieces) : undefined;
}
