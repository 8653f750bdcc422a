import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { parse } from 'yaml';

const MODULE = 'virtual:bundled-worlds';
const ROOT = 'static/worlds';

function describe(folder: string): object {
  const source = readFileSync(join(ROOT, folder, 'world.yaml'), 'utf8');
  const { id, name, description, cover, tags } = parse(source) as Record<string, string>;
  const assetFolder = join(ROOT, folder, 'assets');
  const assets = existsSync(assetFolder) ? readdirSync(assetFolder).map((f) => `assets/${f}`) : [];
  const hash = createHash('sha256').update(source);
  for (const asset of assets) hash.update(readFileSync(join(ROOT, folder, asset)));
  const revision = hash.digest('hex').slice(0, 12);
  return { id, name, description, cover, tags, assets, revision, folder: `worlds/${folder}` };
}

/** Lists the bundled worlds at build time, so the library can show them without a YAML parser. */
export function bundledWorlds(): Plugin {
  return {
    name: 'bundled-worlds',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) =>
      id === `\0${MODULE}`
        ? `export default ${JSON.stringify(readdirSync(ROOT).map(describe))};`
        : undefined,
  };
}
