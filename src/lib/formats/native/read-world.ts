import { isTable, without, type JsonTable } from '$lib/base/json';
import { validateWorld } from '$lib/engine/world/validate';
import { FormatError } from '../common/format-error';
import { ASSET_FOLDERS, mediaPathsIn } from '../common/picked-file';
import { NAMED_AFTER_FILE, Report } from '../common/report';
import type { ImportedWorld } from '../items/imported';
import type { DataSource } from '../items/source';

export function isOurWorld(data: JsonTable): boolean {
  if (['taleloom', 'openings', 'behaviors'].some((key) => key in data)) return true;
  const [entry] = Array.isArray(data.entries) ? data.entries : [];
  const hasOurEntries = isTable(entry) && 'text' in entry && !('lorebookVersion' in data);
  return 'name' in data && (hasOurEntries || (isTable(data.variables) && !data.entries));
}

export function readOurWorld(source: DataSource): ImportedWorld {
  const { table, title, locate } = source;
  const report = new Report();
  const isUnnamed = table.name === null;
  if (isUnnamed) report.change(NAMED_AFTER_FILE, title);
  const { value: world, problems } = validateWorld(isUnnamed ? { ...table, name: title } : table);
  if (!world) throw new FormatError(locate(problems), 'world');
  const unread = source.beside(table, ASSET_FOLDERS);
  for (const path of mediaPathsIn(without(table, 'carried'))) {
    if (!path.startsWith('assets/') || Object.hasOwn(unread, path)) continue;
    report.change('Media that came without its file will not show or play', path);
  }
  const yaml = isUnnamed ? undefined : source.yaml;
  return {
    kind: 'world',
    format: 'Taleloom world',
    world,
    assets: {},
    unread,
    source: yaml,
    locate,
    report,
  };
}
