import { randomUUID } from 'node:crypto';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The manifest and the service worker. Every address is relative, so any sub-path works. */
export function offline(): Plugin[] {
  return VitePWA({
    base: './',
    scope: './',
    injectRegister: false,
    registerType: 'prompt',
    manifest: {
      name: 'Taleloom',
      short_name: 'Taleloom',
      description: 'Plays and makes AI-narrated worlds whose game state is real.',
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: '#f7f3ea',
      theme_color: '#f7f3ea',
      icons: [
        { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
      file_handlers: [
        {
          action: './',
          accept: {
            'application/yaml': ['.yaml', '.yml'],
            'application/json': ['.json', '.jsonl'],
            'application/zip': ['.zip', '.charx'],
            'image/png': ['.png'],
          },
        },
      ],
    },
    workbox: {
      // The in-browser model's 10 MB of WebAssembly is left out: it is kept on first use instead.
      globPatterns: [
        '**/*.{js,css,html,svg,png,woff2,yaml,wav,ogg,mp3,webmanifest}',
        '**/emscripten-module*.wasm',
      ],
      maximumFileSizeToCacheInBytes: 4_000_000,
      // Kit writes index.html after the service worker is made, so the glob misses it.
      additionalManifestEntries: [{ url: 'index.html', revision: randomUUID() }],
      navigateFallback: 'index.html',
      clientsClaim: true,
      runtimeCaching: [
        {
          urlPattern: /\/_app\/immutable\/(?!.*emscripten).*\.wasm$/,
          handler: 'CacheFirst',
          options: { cacheName: 'wasm', expiration: { maxEntries: 2 } },
        },
        // For tabs that were open when another took an update.
        {
          urlPattern: /\/_app\/immutable\//,
          handler: 'CacheFirst',
          options: { cacheName: 'old-builds' },
        },
      ],
    },
  });
}
