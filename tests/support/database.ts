import type { Page } from '@playwright/test';

export type Dump = Record<string, Record<string, unknown>[]>;

/** Every record in the app's database, by table. */
export function dumpDatabase(page: Page): Promise<Dump> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('taleloom'));
    const names = [...database.objectStoreNames];
    const transaction = database.transaction(names);
    const tables = await Promise.all(
      names.map(async (name) => [name, await result(transaction.objectStore(name).getAll())]),
    );
    database.close();
    return Object.fromEntries(tables);
  });
}
