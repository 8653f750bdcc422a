import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';

const RUNTIME = 'static/sandbox/runtime.js';
/** What the runtime was last built from. */
const STAMP = 'node_modules/.taleloom-sandbox.json';

interface Stamp {
  sources: string[];
  digest: string;
}

function digestOf(sources: string[]): string {
  const hash = createHash('sha256');
  for (const file of [...sources, RUNTIME, 'package-lock.json', 'scripts/vite/sandbox.ts'])
    hash.update(existsSync(file) ? readFileSync(file) : file);
  return hash.digest('hex');
}

function isFresh(): boolean {
  if (!existsSync(STAMP)) return false;
  const { sources, digest } = JSON.parse(readFileSync(STAMP, 'utf8')) as Stamp;
  return digest === digestOf(sources);
}

async function buildRuntime(): Promise<void> {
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
      lib: { entry: 'src/lib/sandbox/runtime/entry/main.tsx', formats: ['iife'], name: 'runtime' },
    },
  })) as [Rolldown.RolldownOutput];
  const [{ code, moduleIds }] = output;
  writeFileSync(RUNTIME, code);
  const sources = moduleIds
    .filter((id) => !id.includes('node_modules'))
    .map((id) => id.replace(/\?.*/, ''))
    .filter((file) => existsSync(file));
  writeFileSync(STAMP, JSON.stringify({ sources, digest: digestOf(sources) }));
}

/** Bundles what runs inside the sandbox as one static file, whenever its sources have changed. */
export function sandboxRuntime(): Plugin {
  return {
    name: 'sandbox-runtime',
    apply: (_, { mode }) => mode !== 'test',
    async buildStart() {
      if (!isFresh()) await buildRuntime();
    },
  };
}
