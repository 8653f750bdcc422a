import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { bundledWorlds } from './scripts/vite/bundled-worlds.ts';
import { chunks } from './scripts/vite/chunks.ts';
import { offline } from './scripts/vite/offline.ts';
import { sandboxRuntime } from './scripts/vite/sandbox.ts';
import { skipReporter } from './tests/support/skip-reporter.ts';

/** These keep no state and mock nothing, so their files can share one load of the modules. */
const PURE = 'src/lib/{base,engine,formats,authoring}/**/*.test.ts';

export default defineConfig({
  plugins: [bundledWorlds(), sandboxRuntime(), sveltekit(), chunks(), offline()],
  // Dexie's usual build is compiled for browsers far older than the app's.
  resolve: { alias: [{ find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' }] },
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  server: { fs: { allow: ['docs', 'README.md'] } },
  worker: { format: 'es', plugins: () => [bundledWorlds()] },
  test: {
    projects: [
      { extends: true, test: { name: 'pure', include: [PURE], isolate: false } },
      {
        extends: true,
        test: {
          name: 'stored',
          include: ['{src,tests}/**/*.test.ts'],
          exclude: [PURE],
          setupFiles: ['fake-indexeddb/auto'],
        },
      },
    ],
    reporters: ['default', skipReporter],
    testTimeout: 60_000,
  },
});
