// An update removes the old build's files, which other open tabs still load as they need them.

/** The service worker looks here for a file that is not its own. */
const CACHE = 'old-builds';
const OPEN_TABS = 'taleloom:open-tabs';

/** Run before an update takes over. */
export async function keepThisBuild(): Promise<void> {
  const kept = await caches.open(CACHE);
  for (const name of await caches.keys()) {
    if (!name.includes('precache')) continue;
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const [address = ''] = request.url.split('?');
      const response = address.includes('/_app/immutable/') && (await cache.match(request));
      if (response) await kept.put(address, response);
    }
  }
}

/** Run as a tab starts. With no other open, nothing needs the old files. */
export async function dropOldBuilds(): Promise<void> {
  await navigator.locks.request(OPEN_TABS, { ifAvailable: true }, async (isAlone) => {
    if (isAlone) await caches.delete(CACHE);
  });
  await navigator.locks.request(OPEN_TABS, { mode: 'shared' }, () => new Promise(() => {}));
}
