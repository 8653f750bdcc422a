import { resolve } from 'node:path';
import { defineConfig } from 'vite';

// Everything is bundled in, so the installed command has no dependencies.
export default defineConfig({
  publicDir: false,
  resolve: { alias: { $lib: resolve('src/lib') } },
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist',
    target: 'node20',
    reportCompressedSize: false,
    rolldownOptions: { output: { entryFileNames: 'cli.js', chunkFileNames: '[name]-[hash].js' } },
  },
});
