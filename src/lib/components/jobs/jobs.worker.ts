// The long jobs, off the page. Each gets a worker of its own, whose memory goes when the job ends.
import { expose } from 'comlink';
import { cancelled, type OnProgress, type Progress } from '$lib/base/progress';
import { pickedBlob } from '$lib/formats/common/picked-file';
import type { StoryFormat, WorldFormat } from '$lib/formats/export';
import type * as Restores from '$lib/library/backup/restore';
import type { WrittenBackup } from '$lib/library/backup/write-backup';
import type * as Exports from '$lib/library/export/export-stored';
import type { ImportBatch } from '$lib/library/import/batch';
import type { Owner } from '$lib/library/owner';
import type { LoadedStory } from '$lib/library/stories/stories';
import { appAddress } from '$lib/library/worlds/bundled';
import { saveEdition } from '$lib/library/worlds/save-edition';
import { prepareThumbnail } from '$lib/library/worlds/thumbnails';
import type { Edition } from '$lib/library/worlds/worlds';
import { whatWasKept } from '../report/kept';

const TELL_EVERY_MS = 80;

let listener: ((progress: Progress) => void) | undefined;
let [toldAt, isCancelled] = [-Infinity, false];
let batch: ImportBatch | undefined;

const onProgress: OnProgress = (progress) => {
  if (isCancelled) throw cancelled();
  if (performance.now() - toldAt < TELL_EVERY_MS) return;
  toldAt = performance.now();
  listener?.(progress);
};

const exports = (): Promise<typeof Exports> => import('$lib/library/export/export-stored');
const restores = (): Promise<typeof Restores> => import('$lib/library/backup/restore');

const jobs = {
  begin(base: string, listen: (progress: Progress) => void): void {
    [appAddress.base, listener] = [base, listen];
  },
  /** The job stops at its next step. */
  cancel(): void {
    isCancelled = true;
  },

  async writeBackup(at: number) {
    return (await import('$lib/library/backup/write-backup')).writeBackup(at, onProgress);
  },
  async writeSent(sent: Owner, at: number) {
    return (await import('$lib/library/backup/write-sent')).writeSent(sent, at, onProgress);
  },
  async verifyBackup(written: WrittenBackup) {
    return (await import('$lib/library/backup/read-backup')).verifyBackup(written, onProgress);
  },
  async planRestore(file: Blob) {
    return (await restores()).planRestore(file, onProgress);
  },
  async restore(file: Blob) {
    return (await restores()).restore(file, onProgress);
  },

  async exportWorld(id: string, format: WorldFormat, drawPng: Exports.DrawPng) {
    return (await exports()).exportStoredWorld(id, format, { onProgress, drawPng });
  },
  async exportWorlds(
    all: { id: string; name: string }[],
    format: WorldFormat,
    drawPng: Exports.DrawPng,
  ) {
    return (await exports()).exportStoredWorlds(all, format, { onProgress, drawPng });
  },
  async exportStory(id: string, format: StoryFormat, unsaved?: LoadedStory) {
    return (await exports()).exportStoredStory(id, format, { onProgress, unsaved });
  },

  /** It sends no edition back where that is the one that it was given. */
  async saveEdition(id: string, base: Edition, edited: Edition) {
    const { edition, ...saved } = await saveEdition(id, base, edited);
    return edition === edited ? saved : { ...saved, edition };
  },
  async keepVersion(id: string) {
    return (await import('$lib/library/worlds/versions')).keepVersion(id);
  },

  async readImport(files: { path: string; file: Blob }[]) {
    batch = new (await import('$lib/library/import/batch')).ImportBatch();
    return batch.read(
      files.map(({ path, file }) => pickedBlob(path, file)),
      onProgress,
    );
  },
  async saveImport(chosen: Record<number, number>) {
    if (!batch) throw new Error('No files have been read.');
    const onWorld = (id: string): Promise<void> => prepareThumbnail(id).catch(() => undefined);
    return batch.save(chosen, { onProgress, describe: whatWasKept, onWorld });
  },
};

export type Jobs = typeof jobs;

expose(jobs);
