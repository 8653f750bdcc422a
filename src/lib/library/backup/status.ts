import { setting } from '../settings';
import { listStories } from '../stories/stories';

const TURNS_WORTH_A_REMINDER = 25;

/** The last verified backup, with how many turns had been played in all. */
export const lastBackup = setting<{ at: number; turns: number } | undefined>(
  'backup.last',
  undefined,
);
/** The number of turns at which the reminder was last put off. */
export const putOffAt = setting('backup.putOffAt', 0);
export const backupFolder = setting<FileSystemDirectoryHandle | undefined>(
  'backup.folder',
  undefined,
);

export async function turnsPlayed(): Promise<number> {
  return (await listStories()).reduce((sum, { turn }) => sum + turn, 0);
}

/** How many turns no backup holds, once that is worth saying. Otherwise 0. */
export async function turnsAtRisk(): Promise<number> {
  const [turns, last, putOff] = await Promise.all([
    turnsPlayed(),
    lastBackup.get(),
    putOffAt.get(),
  ]);
  const saved = last?.turns ?? 0;
  return turns - Math.max(saved, putOff) >= TURNS_WORTH_A_REMINDER ? turns - saved : 0;
}
