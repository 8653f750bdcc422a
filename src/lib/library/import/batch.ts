// One import, of any number of files: it reads them all, asks what it must, and saves them one by one.
import { isCancelled, unwatched, type OnProgress } from '$lib/base/progress';
import { errorMessage } from '$lib/base/text';
import type { Problem } from '$lib/engine/world/problem';
import { FormatError } from '$lib/formats/common/format-error';
import { baseName, type PickedFile } from '$lib/formats/common/picked-file';
import { Report, type ReportLine } from '$lib/formats/common/report';
import { isWorld, nameOf, type Imported } from '$lib/formats/items/imported';
import { readFiles, type FileResult } from '$lib/formats/read-files';
import { isDiskFull } from '../errors';
import { FolderImporter } from './folder-importer';
import { Importer, savingRank, type Arrival } from './importer';
import { lighten } from './lighten';
import { questionsAbout, type ImportChoice } from './questions';
import { twinFinder } from './twins';

/** Files past this many bytes are let go once they are read, and are read again to be saved. */
const HELD_BYTES = 24 * 2 ** 20;

export interface AskedQuestion {
  /** What `save` knows its answer by. */
  index: number;
  name?: string;
  format?: string;
  text: string;
  /** The first is the default. */
  options: string[];
}

export interface ImportedFile
  extends Arrival, Record<'kept' | 'changed' | 'dropped', ReportLine[]> {
  name: string;
  format: string;
}

export interface ImportOutcome {
  imported: ImportedFile[];
  failed: { path: string; problems: Problem[] }[];
  skipped: ReportLine[];
  /** The names of what was here already, and had nothing new. */
  known: string[];
  /** How many it did not come to, as it was cancelled or the disk was full. */
  left: number;
}

export interface SaveOptions {
  onProgress?: OnProgress;
  /** Says what was kept of an item, while that is still at hand. */
  describe?: (item: Imported) => ReportLine[];
  /** Hears of each world that is saved. */
  onWorld?: (id: string) => Promise<void>;
}

interface Row {
  result: FileResult;
  isLight?: boolean;
  /** The world here that came from just such a file. */
  twin?: string;
  question?: ImportChoice;
}

const isWholeWorld = (item?: Imported): boolean =>
  Boolean(item && isWorld(item) && !item.part && !item.link);

export class ImportBatch {
  #rows: Row[] = [];
  #known: Row[] = [];

  /** Saves nothing. Returns the questions that have more than one answer. */
  async read(files: PickedFile[], onProgress = unwatched): Promise<AskedQuestion[]> {
    const findTwin = await twinFinder();
    const rows: Row[] = [];
    let held = 0;
    const onStart = ({ path, size }: PickedFile, done: number, total: number): unknown => {
      held += size;
      return onProgress({ doing: 'Reading', done, total, name: baseName(path) });
    };
    for await (const result of readFiles(files, { onStart, leavesMedia: true })) {
      const { item } = result;
      const twin = item && isWorld(item) && !item.part ? await findTwin(item) : undefined;
      const isLight = item && rows.length > 0 && held > HELD_BYTES && lighten(item);
      rows.push({ result, twin, isLight });
    }
    // Among several worlds, as when an import is picked up again, one that is here needs no question.
    const isOfMany = rows.filter(({ result }) => isWholeWorld(result.item)).length > 1;
    const withParts = new Set(rows.map(({ result }) => result.partOf));
    const isKnown = ({ twin, result }: Row): boolean =>
      isOfMany && Boolean(twin) && isWholeWorld(result.item) && !withParts.has(result.path);
    [this.#known, this.#rows] = [rows.filter(isKnown), rows.filter((row) => !isKnown(row))];
    const questions = await questionsAbout(
      this.#rows.map(({ result }) => (result.item?.link ? { path: result.path } : result)),
    );
    return this.#rows.flatMap((row, index) => {
      const [{ item }, question] = [row.result, (row.question = questions[index])];
      if (!item || !question || question.options.length < 2) return [];
      const options = question.options.map(({ label }) => label);
      return { index, name: nameOf(item), format: item.format, text: question.text, options };
    });
  }

  /** `chosen` has the option for each question that does not take its first. Each file is saved whole or not at all. */
  async save(chosen: Record<number, number>, options: SaveOptions = {}): Promise<ImportOutcome> {
    const { onProgress = unwatched, describe = () => [], onWorld } = options;
    const importer = new Importer();
    const fromFolder = new FolderImporter(importer);
    const outcome = this.#unsaved();
    const saved: [Imported, Omit<ImportedFile, 'changed' | 'dropped'>][] = [];
    const due = [...this.#rows.entries()]
      .filter(([, { result }]) => result.item && result.item.kind !== 'skipped')
      .sort(([, a], [, b]) => savingRank(a.result.item) - savingRank(b.result.item));
    let after: Promise<void> | undefined;
    for (const [done, [index, { result, isLight, question, twin }]] of due.entries()) {
      const { path, item, again } = result;
      if (!item) continue;
      try {
        await onProgress({ doing: 'Saving', done, total: due.length, name: baseName(path) });
        if (isLight) Object.assign(item, await again?.());
        const arrival = item.link
          ? await fromFolder.save(item, item.link, path, twin)
          : await importer.save(item, path, question?.options[chosen[index] ?? 0]?.answer);
        const name = nameOf(item) ?? baseName(path);
        if (!arrival) {
          outcome.known.push(name);
          continue;
        }
        saved.push([item, { ...arrival, name, format: item.format, kept: describe(item) }]);
        // It runs beside the next file, and no further behind.
        await after;
        if (arrival.worldId) after = onWorld?.(arrival.worldId);
      } catch (error) {
        if (!isCancelled(error)) outcome.failed.push({ path, problems: problemsOf(error) });
        if (!isCancelled(error) && !isDiskFull(error)) continue;
        outcome.left = due.length - done - Number(!isCancelled(error));
        break;
      } finally {
        lighten(item);
      }
    }
    await after;
    // Only now, as a later file can take back a line of an earlier one's report.
    for (const [{ report }, file] of saved)
      outcome.imported.push({ ...file, changed: report.changed, dropped: report.dropped });
    return outcome;
  }

  /** What became of the files that there is no saving. */
  #unsaved(): ImportOutcome {
    const skipped = new Report();
    const failed: ImportOutcome['failed'] = [];
    for (const { path, item, error } of this.#rows.map(({ result }) => result)) {
      if (error) failed.push({ path, problems: error.problems });
      if (item?.kind === 'skipped')
        for (const { what } of item.report.dropped) skipped.drop(what, baseName(path));
    }
    const known = this.#known.map(({ result: { item, path } }) => (item && nameOf(item)) ?? path);
    return { imported: [], failed, skipped: skipped.dropped, known, left: 0 };
  }
}

const problemsOf = (error: unknown): Problem[] =>
  (error instanceof FormatError ? error : new FormatError(errorMessage(error))).problems;
