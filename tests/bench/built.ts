import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

/** A module of this folder, built as the command is. Run from its source, the engine is much slower. */
export async function importBuilt<Module>(file: string, scratch: string): Promise<Module> {
  const outDir = join(scratch, 'built');
  await build({
    configFile: 'src/cli/vite.config.ts',
    logLevel: 'error',
    build: {
      ssr: join('tests/bench', file),
      outDir,
      rolldownOptions: { output: { entryFileNames: 'main.mjs', chunkFileNames: '[hash].mjs' } },
    },
  });
  return import(pathToFileURL(join(outDir, 'main.mjs')).href);
}
