import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import adapter from '@sveltejs/adapter-static';

/** Kit writes absolute asset addresses. Relative ones let one build run from any sub-path. */
function relocatableAdapter() {
  const base = adapter();
  return {
    ...base,
    async adapt(builder) {
      await base.adapt(builder);
      const absolute = readFileSync('build/index.html', 'utf8');
      const relative = absolute.replaceAll('"/_app/', '"./_app/');
      const scriptHash = (html) =>
        createHash('sha256')
          .update(/<script>(.*?)<\/script>/s.exec(html)[1])
          .digest('base64');
      writeFileSync(
        'build/index.html',
        relative.replace(scriptHash(absolute), scriptHash(relative)),
      );
    },
  };
}

export default {
  compilerOptions: { runes: true },
  kit: {
    adapter: relocatableAdapter(),
    router: { type: 'hash' },
    serviceWorker: { register: false },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['none'],
        'script-src': ['self', 'wasm-unsafe-eval'],
        'style-src': ['self', 'unsafe-inline'],
        'font-src': ['self', 'blob:', 'data:'],
        // Remote media that the player allows is fetched and shown from a blob, never linked.
        'img-src': ['self', 'blob:', 'data:'],
        'media-src': ['self', 'blob:', 'data:'],
        // The player chooses the model's address, so it cannot be listed here.
        'connect-src': ['self', 'https:', 'http:', 'blob:', 'data:'],
        'worker-src': ['self', 'blob:'],
        'manifest-src': ['self'],
        'frame-src': ['self'],
      },
    },
  },
};
