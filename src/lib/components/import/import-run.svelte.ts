import { errorMessage } from '$lib/base/text';
import { FormatError } from '$lib/formats/common/format-error';
import { readFiles, type FileResult } from '$lib/formats/read-files';
import { isBackup } from '$lib/library/backup/file';
import { newStoryLink, storyLink } from '../links';
import type { LocalFile } from './pick';
import { questionsAbout, type ImportChoice } from '$lib/library/import/questions';
import { Importer, savingRank, type Arrival } from '$lib/library/import/importer';

export interface ImportRow {
  result: FileResult;
  question?: ImportChoice;
  /** The index of the option that is chosen. */
  chosen: number;
  /** `play` is the address that plays it. */
  saved?: Arrival & { play?: string };
}

function linked(saved: Arrival): ImportRow['saved'] {
  const { storyId, worldId } = saved;
  return { ...saved, play: storyId ? storyLink(storyId) : worldId && newStoryLink(worldId) };
}

/** Lets the page draw its progress and hear a press on Cancel. */
const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** One import: it reads every file, asks what it must, saves, and ends on its report. */
export class ImportRun {
  phase = $state<'reading' | 'asking' | 'saving' | 'done'>('reading');
  progress = $state.raw({ path: '', share: 0, count: '' });
  rows = $state.raw<ImportRow[]>([]);
  /** Set when the one file is a backup, which is restored instead. */
  backup = $state.raw<File>();
  #cancelled = false;

  get asked(): ImportRow[] {
    return this.rows.filter(({ question }) => (question?.options.length ?? 0) > 1);
  }

  async read(files: Promise<LocalFile[]> | LocalFile[]): Promise<void> {
    const results: FileResult[] = [];
    let total = 0;
    const onStart = (path: string, share: number): Promise<void> => {
      this.progress = {
        path,
        share,
        count: total > 1 ? `${results.length + 1} of ${Math.max(total, results.length + 1)}` : '',
      };
      return breathe();
    };
    let questions: (ImportChoice | undefined)[] = [];
    try {
      const all = await files;
      total = all.length;
      const lone = all.length === 1 ? all[0]?.file : undefined;
      if (lone && (await isBackup(lone))) this.backup = lone;
      if (this.backup) return;
      for await (const result of readFiles(all, { onStart })) {
        if (this.#cancelled) return;
        results.push(result);
      }
      questions = await questionsAbout(results);
    } catch (error) {
      results.splice(0, Infinity, {
        path: 'The files',
        error: new FormatError(errorMessage(error)),
      });
    }
    this.rows = results.map((result, i) => ({ result, question: questions[i], chosen: 0 }));
    if (this.asked.length) this.phase = 'asking';
    else await this.save();
  }

  async save(): Promise<void> {
    this.phase = 'saving';
    const importer = new Importer();
    const rows = this.rows.toSorted(
      (a, b) => savingRank(a.result.item) - savingRank(b.result.item),
    );
    for (const [i, row] of rows.entries()) {
      const { path, item } = row.result;
      if (!item) continue;
      this.progress = {
        path,
        share: i / rows.length,
        count: rows.length > 1 ? `${i + 1} of ${rows.length}` : '',
      };
      await breathe();
      try {
        if (this.#cancelled) throw new Error('The import was cancelled before it came to this.');
        row.saved = linked(
          await importer.save(item, path, row.question?.options[row.chosen]?.answer),
        );
      } catch (error) {
        row.result = { path, error: new FormatError(errorMessage(error)) };
      }
    }
    this.rows = rows;
    this.phase = 'done';
  }

  /** What is saved already stays, and the report says so. */
  cancel(): void {
    this.#cancelled = true;
  }
}
