import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';

/** One for a world's own screen, and a smaller one for a script in a message. */
const RUNTIMES = {
  'static/sandbox/runtime.js': 'src/lib/sandbox/runtime/entry/main.tsx',
  'static/sandbox/runtime-message.js': 'src/lib/sandbox/runtime/message/main.ts',
};
/** What the runtimes were last built from. */
const STAMP = 'node_modules/.taleloom-sandbox.json';

interface Stamp {
  sources: string[];
  digest: string;
}

function digestOf(sources: string[]): string {
  const hash = createHash('sha256');
  for (const file of [
    ...sources,
    ...Object.keys(RUNTIMES),
    'package-lock.json',
    'scripts/vite/sandbox.ts',
  ])
    hash.update(existsSync(file) ? readFileSync(file) : file);
  return hash.digest('hex');
}

function isFresh(): boolean {
  if (!existsSync(STAMP)) return false;
  const { sources, digest } = JSON.parse(readFileSync(STAMP, 'utf8')) as Stamp;
  return digest === digestOf(sources);
}

/** Returns the files of ours that went into it. */
async function buildRuntime([file, entry]: [string, string]): Promise<string[]> {
  const [{ output }] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    resolve: { alias: { $lib: resolve('src/lib') } },
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { runtime: 'automatic', development: false } },
    build: {
      write: false,
      target: 'es2023',
      lib: { entry, formats: ['iife'], name: 'runtime' },
    },
  })) as [Rolldown.RolldownOutput];
  const [{ code, moduleIds }] = output;
  writeFileSync(file, code);
  return moduleIds
    .filter((id) => !id.includes('node_modules'))
    .map((id) => id.replace(/\?.*/, ''))
    .filter((source) => existsSync(source));
}

/** Bundles what runs inside the sandbox as static files, whenever their sources have changed. */
export function sandboxRuntime(): Plugin {
  return {
    name: 'sandbox-runtime',
    apply: (_, { mode }) => mode !== 'test',
    async buildStart() {
      if (isFresh()) return;
      const sources = (await Promise.all(Object.entries(RUNTIMES).map(buildRuntime))).flat();
      writeFileSync(STAMP, JSON.stringify({ sources, digest: digestOf(sources) }));
    },
  };
}
