import { validateWorld } from '$lib/engine/world/validate';
import { valid } from '../common/format-error';
import { Report } from '../common/report';
import type { ImportedWorld } from '../items/imported';
import type { DataSource } from '../items/source';
import { isRegexScript, readRegexScripts } from './regex-scripts';

/** One regex script or a list of them, as a part to add to a world. */
export function readRegexFile({ data, table, title }: DataSource): ImportedWorld | undefined {
  const scripts = [table.type === 'regex' ? (table.data ?? []) : data].flat();
  if (!scripts.some(isRegexScript)) return undefined;
  const report = new Report();
  const rewrites = readRegexScripts(scripts, report);
  if (rewrites.length < scripts.length) report.drop('Items that are not regex scripts');
  const name = (rewrites.length === 1 && rewrites[0]?.name) || title;
  const world = valid(validateWorld({ taleloom: 1, name, rewrites }), 'lorebook');
  return { kind: 'lorebook', format: 'Regex scripts', world, assets: {}, part: true, report };
}
