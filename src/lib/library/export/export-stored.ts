import { own } from '$lib/base/json';
import { isCancelled, unwatched, type OnProgress } from '$lib/base/progress';
import { errorMessage, freeId } from '$lib/base/text';
import { Report } from '$lib/formats/common/report';
import { isPng } from '$lib/formats/containers/png';
import { makeZip } from '$lib/formats/containers/zip';
import { exportStory, exportWorld, type Exported } from '$lib/formats/export';
import type { StoryFormat, WorldFormat } from '$lib/formats/export';
import { bytesOfMedia } from '$lib/formats/items/media';
import type { WorldToExport } from '$lib/formats/items/written';
import { loadTexts } from '$lib/sandbox/texts/load-texts';
import { withAddOnsCopiedIn } from '../add-ons/pack';
import type { LoadedStory } from '../stories/stories';
import { loadStoryToExport, loadWorldToExport } from './load';

/** `unused` names the stored files that are left out. */
export type StoredExport = Exported & { unused: string[] };

/** Redraws a picture as a PNG, or gives nothing. Only a page can draw an SVG. */
export type DrawPng = (bytes: Uint8Array, path: string) => Promise<Uint8Array | undefined>;

interface ExportOptions {
  onProgress?: OnProgress;
  drawPng?: DrawPng;
}

async function coverAsPng(
  { world: { cover = '' }, assets }: WorldToExport,
  drawPng?: DrawPng,
): Promise<Uint8Array | undefined> {
  const file = own(assets, cover);
  const bytes = file && (await bytesOfMedia(file));
  return bytes && !isPng(bytes) ? drawPng?.(bytes, cover) : undefined;
}

export async function exportStoredWorld(
  id: string,
  format: WorldFormat,
  { onProgress, drawPng }: ExportOptions = {},
): Promise<StoredExport> {
  const loaded = await loadWorldToExport(id, onProgress);
  if (format === 'yumina') loaded.world = await withAddOnsCopiedIn(loaded.world);
  const picture = format === 'card' ? await coverAsPng(loaded, drawPng) : undefined;
  return { ...(await exportWorld({ ...loaded, picture }, format)), unused: loaded.unused };
}

/** One zip with a file for each world. A world that cannot be read is reported, and stops no other. */
export async function exportStoredWorlds(
  worlds: { id: string; name: string }[],
  format: WorldFormat,
  { onProgress = unwatched, drawPng }: ExportOptions = {},
): Promise<StoredExport> {
  const names = new Set<string>();
  const report = new Report();
  const unused: string[] = [];
  async function* files(): AsyncGenerator<[string, Blob]> {
    for (const [done, { id, name }] of worlds.entries()) {
      await onProgress({ doing: 'Writing', done, total: worlds.length, name });
      try {
        const made = await exportStoredWorld(id, format, { drawPng });
        const dot = made.name.indexOf('.');
        const ending = made.name.slice(dot);
        const stem = freeId(made.name.slice(0, dot), { has: (it) => names.has(it + ending) });
        names.add(stem + ending);
        for (const { what } of made.report.changed) report.change(what, name);
        for (const { what } of made.report.dropped) report.drop(what, name);
        unused.push(...made.unused.map((path) => `${name}: ${path}`));
        yield [stem + ending, made.blob];
      } catch (error) {
        if (isCancelled(error)) throw error;
        report.drop('Worlds that could not be exported', `${name}: ${errorMessage(error)}`);
      }
    }
  }
  const { blob } = await makeZip(files());
  return { name: `${names.size}-worlds.zip`, type: 'application/zip', blob, report, unused };
}

/** `unsaved` is the story as it is in memory, when storage does not have all of it. */
export async function exportStoredStory(
  id: string,
  format: StoryFormat,
  { onProgress, unsaved }: ExportOptions & { unsaved?: LoadedStory } = {},
): Promise<StoredExport> {
  const { file, assets, unused } = await loadStoryToExport(id, unsaved, onProgress);
  return {
    ...(await exportStory(file, assets, format, loadTexts)),
    unused: format === 'story' ? unused : [],
  };
}
