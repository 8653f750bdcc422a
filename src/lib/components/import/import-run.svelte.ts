import { isCancelled } from '$lib/base/progress';
import { errorMessage } from '$lib/base/text';
import { isBackup } from '$lib/library/backup/file';
import type { AskedQuestion, ImportOutcome } from '$lib/library/import/batch';
import { Job } from '../jobs/job.svelte';
import type { LocalFile } from './pick';

/** One import as its dialog sees it. The work is done in a worker. */
export class ImportRun {
  phase = $state<'reading' | 'asking' | 'saving' | 'done'>('reading');
  asked = $state.raw<AskedQuestion[]>([]);
  /** The option that is chosen, by the question's index. */
  chosen = $state<Record<number, number>>({});
  outcome = $state.raw<ImportOutcome>();
  /** Set when the one file is a backup, which is restored instead. */
  backup = $state.raw<File>();
  readonly job = new Job();

  async read(files: Promise<LocalFile[]> | LocalFile[]): Promise<void> {
    try {
      const all = await files;
      const lone = all.length === 1 ? all[0]?.file : undefined;
      if (lone && (await isBackup(lone))) {
        this.backup = lone;
        return this.job.end();
      }
      this.asked = await this.job.run((jobs) => jobs.readImport(all));
    } catch (error) {
      return this.#fail(error);
    }
    if (this.asked.length) this.phase = 'asking';
    else await this.save();
  }

  async save(): Promise<void> {
    this.phase = 'saving';
    await this.job
      .run((jobs) => jobs.saveImport($state.snapshot(this.chosen)))
      .then(
        (outcome) => this.#finish(outcome),
        (error: unknown) => this.#fail(error),
      );
  }

  /** A file that is being saved is finished first. What is saved already stays. */
  close(): void {
    if (this.phase === 'saving') this.job.cancel();
    else this.job.end();
  }

  #finish(outcome: ImportOutcome): void {
    this.job.end();
    this.outcome = outcome;
    this.phase = 'done';
  }

  #fail(error: unknown): void {
    if (isCancelled(error)) return;
    const problems = [{ level: 'error' as const, where: 'the file', message: errorMessage(error) }];
    const failed = [{ path: 'The files', problems }];
    this.#finish({ imported: [], failed, skipped: [], known: [], left: 0 });
  }
}
