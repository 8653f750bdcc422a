import { errorMessage, freeId } from '$lib/base/text';
import { Report } from '$lib/formats/common/report';
import { makeZip } from '$lib/formats/containers/zip';
import { exportWorld, type Exported, type WorldFormat } from '$lib/formats/export';
import { withAddOnsCopiedIn } from '../add-ons/pack';
import { coverAsPng, loadWorldToExport } from './load';

/** `unused` names the stored files that are left out. */
type WorldExport = Exported & { unused: string[] };

export async function exportStoredWorld(id: string, format: WorldFormat): Promise<WorldExport> {
  const loaded = await loadWorldToExport(id);
  if (format === 'yumina') loaded.world = await withAddOnsCopiedIn(loaded.world);
  const picture = format === 'card' ? await coverAsPng(loaded) : undefined;
  return { ...exportWorld({ ...loaded, picture }, format), unused: loaded.unused };
}

/** One zip with a file for each world. A world that cannot be read is reported, and stops no other. */
export async function exportStoredWorlds(
  worlds: { id: string; name: string }[],
  format: WorldFormat,
): Promise<WorldExport> {
  const files = new Map<string, Uint8Array>();
  const report = new Report();
  const unused: string[] = [];
  for (const { id, name } of worlds) {
    try {
      const made = await exportStoredWorld(id, format);
      const dot = made.name.indexOf('.');
      const ending = made.name.slice(dot);
      const stem = freeId(made.name.slice(0, dot), { has: (it) => files.has(it + ending) });
      files.set(stem + ending, made.bytes);
      for (const { what } of made.report.changed) report.change(what, name);
      for (const { what } of made.report.dropped) report.drop(what, name);
      unused.push(...made.unused.map((path) => `${name}: ${path}`));
    } catch (error) {
      report.drop('Worlds that could not be exported', `${name}: ${errorMessage(error)}`);
    }
  }
  const bytes = makeZip(Object.fromEntries(files));
  return { name: `${files.size}-worlds.zip`, type: 'application/zip', bytes, report, unused };
}
