import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

/**
 * Makes the database that format 1 left, from a page of the site that is not the app. Each story and its
 * nodes are there `copies` times more.
 */
export function seedFormat1(page: Page, copies = 0) {
  return page.evaluate(
    async ([text, count]) => {
      const { version, tables } = JSON.parse(text, (key, value) =>
        key === 'bytes' ? Uint8Array.from(atob(value), (char) => char.charCodeAt(0)) : value,
      );
      const request = indexedDB.open('taleloom', version);
      request.onupgradeneeded = () => {
        for (const { name, keyPath, indexes, rows } of tables) {
          const store = request.result.createObjectStore(name, { keyPath });
          for (const index of indexes) store.createIndex(index.name, index.keyPath);
          const key = { stories: 'id', nodes: 'storyId' }[name as string];
          for (const given of rows) {
            const row = given.deletedAt ? { ...given, deletedAt: Date.now() } : given;
            store.put(row);
            for (let i = 0; key && i < count; i++) store.put({ ...row, [key]: `${row[key]}-${i}` });
          }
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    [readFileSync('tests/fixtures/format-1/database.json', 'utf8'), copies] as const,
  );
}
