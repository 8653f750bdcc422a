import { newId } from '$lib/base/new-id';
import { db } from '$lib/storage/database';
import type { DeviceRecord } from '$lib/storage/records';

export async function readDevice(): Promise<DeviceRecord> {
  const fresh = { writer: newId(), seq: 0, turns: 0, edits: 0, createdAt: Date.now() };
  return (await db.device.get('this')) ?? { id: 'this', ...fresh };
}

export interface Work {
  turns?: number;
  edits?: number;
  /**
   * Something erased is coming back, perhaps from a copy older than this device's last writes to it.
   * The device then takes a new name, so that its next writes do not claim to include those.
   */
  revives?: boolean;
}

/** The device as it is after one more write. */
export function advanced(old: DeviceRecord, { turns = 0, edits = 0, revives }: Work): DeviceRecord {
  return {
    ...old,
    writer: revives ? newId() : old.writer,
    seq: old.seq + 1,
    turns: old.turns + turns,
    edits: old.edits + edits,
  };
}

/** Takes the next place in the feed of changes. Call it inside the write's transaction. */
export async function advance(work: Work = {}): Promise<DeviceRecord> {
  const device = advanced(await readDevice(), work);
  await db.device.put(device);
  return device;
}
