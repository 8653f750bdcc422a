import { DAY } from '../bin-time';
import { readDevice } from '../device';
import { deviceSetting } from '../device-settings';

const WORTH_A_REMINDER = 25;
const LONGEST_UNSAVED = 7 * DAY;

/** How far this device had got at some moment. */
export interface WorkDone {
  at: number;
  turns: number;
  edits?: number;
  seq?: number;
}

/** When the last backup was made that is known to have been saved. */
export const lastBackup = deviceSetting<WorkDone | undefined>('backup.last', undefined);
const putOff = deviceSetting<WorkDone | undefined>('backup.putOff', undefined);
export const backupFolder = deviceSetting<FileSystemDirectoryHandle | undefined>(
  'backup.folder',
  undefined,
);

export async function progressNow(): Promise<Required<WorkDone>> {
  const { turns, edits, seq } = await readDevice();
  return { at: Date.now(), turns, edits, seq };
}

export const putOffReminder = async (): Promise<void> => putOff.set(await progressNow());

export interface Unsaved {
  turns: number;
  /** Of worlds, personas and rules. */
  edits: number;
  /** There is enough of it, or it has waited long enough, to remind the player. */
  isPressing: boolean;
}

/** What no backup holds. Undefined if there is nothing at all. */
export async function unsavedWork(): Promise<Unsaved | undefined> {
  const [device, last, later] = await Promise.all([readDevice(), lastBackup.get(), putOff.get()]);
  if (device.seq <= (last?.seq ?? 0)) return undefined;
  const since = (then?: WorkDone): Omit<Unsaved, 'isPressing'> => ({
    turns: Math.max(0, device.turns - (then?.turns ?? 0)),
    edits: Math.max(0, device.edits - (then?.edits ?? 0)),
  });
  const latest = later && later.at > (last?.at ?? 0) ? later : last;
  const { turns, edits } = since(latest);
  const isOld = Date.now() - (latest?.at ?? device.createdAt) > LONGEST_UNSAVED;
  const unsaved = since(last);
  const isPressing =
    turns + edits >= WORTH_A_REMINDER || (isOld && unsaved.turns + unsaved.edits > 0);
  return { ...unsaved, isPressing };
}
