// The text that lets another device join. It is no address, so no camera or browser will visit it.
import { digest } from '$lib/base/digest';
import { decodeText, encodeText, fromBase64, toBase64 } from '$lib/formats/containers/bytes';
import type { SyncAccess } from '$lib/storage/sync-records';

const NOT_A_CODE =
  'This is not a sync code. On a device that already syncs, open Settings, Sync, and choose “Add a device”.';
const CUT_SHORT = 'Part of this code is missing or changed. Copy the whole of it again.';
const NEWER = 'This code is from a newer Taleloom. Update the app on this device first.';

export function writeSyncCode({ address, user, password, key, generation }: SyncAccess): string {
  const parts = [address, user, password, key, generation];
  return `TALELOOM1-${toBase64(encodeText(JSON.stringify([...parts, digest(parts)])))}-END`;
}

function partsIn(body: string): [string, string, string, string, number] | undefined {
  try {
    const all = JSON.parse(decodeText(fromBase64(body))) as unknown[];
    return all.pop() === digest(all) ? (all as ReturnType<typeof partsIn>) : undefined;
  } catch {
    return undefined;
  }
}

/** It may be wrapped over lines, or lie among other text. */
export function readSyncCode(text: string): SyncAccess {
  const [, version, body = ''] = /TALELOOM(\d+)-([^-]*)/.exec(text.replace(/\s/g, '')) ?? [];
  if (version !== '1') throw new Error(version ? NEWER : NOT_A_CODE);
  const parts = partsIn(body);
  if (!parts) throw new Error(CUT_SHORT);
  const [address, user, password, key, generation] = parts;
  return { address, user, password, key, generation };
}
