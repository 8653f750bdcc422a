import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Locator, Page, Request } from '@playwright/test';
import { sum } from './figures';

const QUIET_MS = 1500;
const MOST_BUSY_SECONDS = 0.1;

/** Runs in the page before the app. Records are only kept there, and are measured once it is idle. */
const WATCHER = `
  globalThis.written = [];
  for (const name of ['put', 'add']) {
    const write = IDBObjectStore.prototype[name];
    IDBObjectStore.prototype[name] = function (...given) {
      written.push(given[0]);
      return write.apply(this, given);
    };
  }
  globalThis.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });`;

/** Measures a page from outside. */
export class Probe {
  readonly finished: Request[] = [];
  private pending = 0;

  private constructor(
    readonly page: Page,
    readonly cdp: CDPSession,
  ) {
    page.on('request', () => this.pending++);
    page.on('requestfailed', () => this.pending--);
    page.on('requestfinished', (request) => {
      this.pending--;
      this.finished.push(request);
    });
  }

  static async on(page: Page) {
    await page.addInitScript(WATCHER);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    return new Probe(page, cdp);
  }

  private async metric(wanted: string) {
    const { metrics } = await this.cdp.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === wanted)?.value ?? NaN;
  }

  /** How long the page's own thread has worked so far. */
  async busyMs() {
    return (await this.metric('TaskDuration')) * 1000;
  }

  /** Waits for an idle page, as a player reads before acting. */
  async settle() {
    for (;;) {
      const [count, busy] = [this.finished.length, await this.metric('TaskDuration')];
      await sleep(QUIET_MS);
      const isQuiet = (await this.metric('TaskDuration')) - busy < MOST_BUSY_SECONDS;
      if (isQuiet && !this.pending && this.finished.length === count) return;
    }
  }

  /** Clicks, and returns the moment of the click, which leaves Playwright's own checks out. */
  async press(target: Locator) {
    await target.hover();
    await this.page.mouse.down();
    const at = performance.now();
    await this.page.mouse.up();
    return at;
  }

  /** The size of the records written since the last call, as JSON. */
  savedBytes() {
    return this.page.evaluate<number>('new Blob([JSON.stringify(written.splice(0))]).size');
  }

  /** What the service worker has fetched for offline use. The page's own requests leave it out. */
  cachedBytes() {
    return this.page.evaluate(async () => {
      let bytes = 0;
      for (const name of await caches.keys()) {
        for (const response of await (await caches.open(name)).matchAll())
          bytes += (await response.blob()).size;
      }
      return bytes;
    });
  }

  /** The longest task since the last call, or 0 if none took over 50 ms. */
  longestTaskMs() {
    return this.page.evaluate<number>('Math.max(0, ...longTasks.splice(0))');
  }

  /** The page's heap after a collection, with that of its service worker and any other workers. */
  async heapMB() {
    await this.cdp.send('HeapProfiler.collectGarbage');
    const { targetInfos } = await this.cdp.send('Target.getTargets');
    const workers = targetInfos.filter(({ type }) => type.includes('worker'));
    const heaps = [await this.metric('JSHeapUsedSize')];
    for (const { targetId } of workers) heaps.push(await this.workerHeap(targetId));
    return +(sum(heaps) / 1e6).toFixed(1);
  }

  private async workerHeap(targetId: string) {
    const { sessionId } = await this.cdp.send('Target.attachToTarget', { targetId });
    const answer = new Promise<number>((resolve) =>
      this.cdp.on('Target.receivedMessageFromTarget', (received) => {
        const { id, result } = JSON.parse(received.message);
        if (received.sessionId === sessionId && id) resolve(result.usedSize);
      }),
    );
    const message = JSON.stringify({ id: 1, method: 'Runtime.getHeapUsage' });
    await this.cdp.send('Target.sendMessageToTarget', { sessionId, message });
    return answer;
  }
}

export async function bytesOf(requests: Request[]) {
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  return sum(sizes.map((size) => size.responseHeadersSize + size.responseBodySize));
}
