// The built app with a story stored, and a model on loopback.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { CHRONICLER } from '../../src/lib/engine/memory/summary-prompts';
import { App } from '../support/app';
import { MockModel, type ChatRequest } from '../support/mock-model';
import { launch, PATIENCE_MS, serveApp } from './launch';
import { Probe } from './probe';
import { importWorkload, readWorkload } from './workload';

const CONTEXT = 32_000;
const MS_A_WORD = 10;
const RECORDS_A_CALL = 2000;

export const STORY_LINK = 'a[href$="/play/bench"]';

/** As text, since Playwright is slow to pass many objects. */
async function put(page: Page, table: string, records: object[]) {
  for (let at = 0; at < records.length; at += RECORDS_A_CALL)
    await page.evaluate(
      async ([name, json]) => {
        const opening = indexedDB.open('taleloom');
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const transaction = opening.result.transaction(name, 'readwrite');
        for (const record of JSON.parse(json))
          transaction.objectStore(name).put({ seq: 0, ...record });
        await new Promise((resolve) => (transaction.oncomplete = resolve));
        opening.result.close();
      },
      [table, JSON.stringify(records.slice(at, at + RECORDS_A_CALL))],
    );
}

export interface Setting {
  /** Lies over the connection's usual settings. */
  connection?: object;
  /** How many replies stream word by word. The rest come at once. */
  streamed?: number;
  /** False stores the world alone. */
  withStory?: boolean;
}

/** Stores a folder of the workload, and starts the browser afresh with an empty cache. */
export async function setStage(folder: string, scratch: string, setting: Setting = {}) {
  const workload = readWorkload(folder);
  const requests: (ChatRequest & { at: number })[] = [];
  const model = await new MockModel().start();
  model.fallback = (request) => {
    if (request.messages[0]?.content.startsWith(CHRONICLER))
      return workload.replyAt(model.requests.length);
    const turn = requests.push({ ...request, at: performance.now() }) - 1;
    const reply = workload.replyAt(turn);
    if (turn >= (setting.streamed ?? Infinity)) return reply;
    return (reply.match(/\S+\s*/g) ?? []).flatMap((word, i) => [word, sleep((i + 1) * MS_A_WORD)]);
  };
  const site = await serveApp();
  const profile = join(scratch, 'profile');

  const first = await launch(profile);
  const page = await first.newPage();
  await new App(page, site, model).open();
  const { world, story, nodes } = await importWorkload(folder);
  const connection = {
    id: 'mock',
    provider: 'custom',
    name: 'Mock',
    url: model.url,
    model: 'mock',
  };
  const models = [{ id: 'mock', context: CONTEXT }];
  await put(page, 'connections', [{ ...connection, models, ...setting.connection }]);
  await put(page, 'worlds', [{ id: world.id, world }]);
  await put(page, 'worldCards', [{ id: world.id, slug: world.id, name: world.name, updatedAt: 1 }]);
  if (setting.withStory !== false) {
    await put(
      page,
      'nodes',
      nodes.map((node) => ({ ...node, storyId: story.id })),
    );
    await put(page, 'stories', [story]);
  }
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  const cleaner = await first.newCDPSession(page);
  const [origin, storageTypes] = [new URL(site.url).origin, 'service_workers,cache_storage'];
  await cleaner.send('Storage.clearDataForOrigin', { origin, storageTypes });
  await cleaner.send('Network.clearBrowserCache');
  await first.close();

  const browser = await launch(profile);
  return {
    workload,
    world,
    model,
    site,
    /** The narrator's. */
    requests,
    storedNodes: nodes.length,

    async newTab() {
      const app = new App(await browser.newPage(), site, model);
      return { app, probe: await Probe.on(app.page) };
    },

    /** Sends what is in the composer and waits for its reply. Returns how long the request took to arrive. */
    async send(probe: Probe) {
      const turn = requests.length;
      const sentAt = await probe.press(
        probe.page.getByRole('button', { name: 'Send', exact: true }),
      );
      for (const end = Date.now() + PATIENCE_MS; !requests[turn]; await sleep(20))
        if (Date.now() > end) throw new Error(`Turn ${turn + 1} sent no request.`);
      await probe.page.waitForFunction(() => !document.querySelector('[aria-busy=true]'), null, {
        polling: 100,
      });
      return (requests[turn]?.at ?? NaN) - sentAt;
    },

    async [Symbol.asyncDispose]() {
      await browser.close();
      site.stop();
      model.stop();
    },
  };
}

/** Waits until the newest turn is in view, and ends as this message does. */
export async function untilShown(page: Page, message: string) {
  await page.waitForFunction(
    (words) => {
      const story = document.querySelector('section[aria-label="Story"]');
      const turn = [...(story?.querySelectorAll('article') ?? [])].at(-1);
      if (!story || !turn?.checkVisibility({ visibilityProperty: true })) return false;
      const isInView = turn.getBoundingClientRect().top < story.getBoundingClientRect().bottom;
      return isInView && turn.textContent.includes(words);
    },
    message.split('- ').at(-1) ?? '',
  );
}

/** From the library. Returns how long it took. */
export async function openStory(probe: Probe, lastMessage: string) {
  const chosenAt = await probe.press(probe.page.locator(STORY_LINK).first());
  await untilShown(probe.page, lastMessage);
  return Math.round(performance.now() - chosenAt);
}

export async function scrollBack({ page, story }: App) {
  await story.hover();
  for (let turnOfWheel = 0; turnOfWheel < 100; turnOfWheel++) {
    await page.mouse.wheel(0, -400);
    await sleep(16);
  }
}
