// Drives the built app on one size of the workload.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { CHRONICLER } from '../../src/lib/engine/memory/summary-prompts';
import { App } from '../support/app';
import { MockModel, type ChatRequest } from '../support/mock-model';
import { evidenceIn, median, prefixReuse, sum } from './figures';
import { launch, PATIENCE_MS, serveApp } from './launch';
import { bytesOf, Probe } from './probe';
import { importWorkload, readWorkload } from './workload';

const TIMED_TURNS = 8;
const CONTEXT = 32_000;
const MS_A_WORD = 10;

async function store(app: App, folder: string) {
  const { world, story, nodes } = await importWorkload(folder);
  const { url } = app.model;
  const models = [{ id: 'mock', context: CONTEXT }];
  await app.seed({
    connections: [{ id: 'mock', provider: 'custom', name: 'Mock', url, model: 'mock', models }],
    worlds: [{ id: world.id, world }],
    worldCards: [{ id: world.id, slug: world.id, name: world.name, updatedAt: Date.now() }],
    stories: [story],
    nodes: nodes.map((node) => ({ ...node, storyId: story.id })),
  });
  return nodes.length;
}

function countNodes(page: Page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('taleloom');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const all = opening.result.transaction('nodes').objectStore('nodes').getAll();
    await new Promise((resolve) => (all.onsuccess = resolve));
    return all.result.filter((node) => !node.unfinished).length;
  });
}

async function coldLoad(probe: Probe, url: string) {
  await probe.page.goto(url, { waitUntil: 'commit' });
  const shown = await probe.page.waitForFunction(
    () => document.querySelector('a[href$="/play/bench"]') && performance.now(),
  );
  const usableMs = Math.round(Number(await shown.jsonValue()));
  await probe.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await probe.settle();
  const files = [...probe.finished];
  const scripts = files.filter((request) => request.url().endsWith('.js'));
  const bodies = await Promise.all(scripts.map(async (each) => (await each.response())?.body()));
  const coldBytes = await bytesOf(files);
  return {
    coldBytes,
    coldAppBytes: coldBytes,
    coldRequests: files.length,
    offlineBytes: await probe.cachedBytes(),
    scriptGzipBytes: sum(bodies.map((body) => gzipSync(body ?? '').length)),
    usableMs,
  };
}

async function openStory(probe: Probe, lastMessage: string) {
  const chosenAt = await probe.press(probe.page.locator('a[href$="/play/bench"]').first());
  await probe.page.waitForFunction(
    (words) => {
      const story = document.querySelector('section[aria-label="Story"]');
      const turn = [...(story?.querySelectorAll('article') ?? [])].at(-1);
      if (!story || !turn?.checkVisibility({ visibilityProperty: true })) return false;
      const isInView = turn.getBoundingClientRect().top < story.getBoundingClientRect().bottom;
      return isInView && turn.textContent.includes(words);
    },
    lastMessage.split('- ').at(-1) ?? '',
  );
  return Math.round(performance.now() - chosenAt);
}

/** The longest task while typing, and while scrolling back through the story. */
async function smoothness(probe: Probe, app: App, words: string) {
  await probe.longestTaskMs();
  await app.composer.pressSequentially(words, { delay: 30 });
  await probe.settle();
  const typing = await probe.longestTaskMs();
  await app.story.hover();
  for (let turnOfWheel = 0; turnOfWheel < 100; turnOfWheel++) {
    await app.page.mouse.wheel(0, -400);
    await sleep(16);
  }
  await probe.settle();
  const scrolling = await probe.longestTaskMs();
  return { typing, scrolling, turnsDrawn: await app.story.locator('article').count() };
}

export async function benchPlay(folder: string, scratch: string, turns: number) {
  const workload = readWorkload(folder);
  const requests: (ChatRequest & { at: number })[] = [];
  const model = await new MockModel().start();
  model.fallback = (request) => {
    if (request.messages[0]?.content === CHRONICLER) return workload.replyAt(model.requests.length);
    const turn = requests.push({ ...request, at: performance.now() }) - 1;
    const reply = workload.replyAt(turn);
    if (turn >= TIMED_TURNS) return reply;
    return (reply.match(/\S+\s*/g) ?? []).flatMap((word, i) => [word, sleep((i + 1) * MS_A_WORD)]);
  };
  const site = await serveApp();
  const profile = join(scratch, 'profile');

  const first = await launch(profile);
  const seeding = new App(await first.newPage(), site, model);
  const storedNodes = await store(seeding, folder);
  await seeding.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  const cleaner = await first.newCDPSession(seeding.page);
  const [origin, storageTypes] = [new URL(site.url).origin, 'service_workers,cache_storage'];
  await cleaner.send('Storage.clearDataForOrigin', { origin, storageTypes });
  await cleaner.send('Network.clearBrowserCache');
  await first.close();

  const browser = await launch(profile);
  try {
    const app = new App(await browser.newPage(), site, model);
    const probe = await Probe.on(app.page);
    await probe.settle();
    const load = await coldLoad(probe, site.url);
    const openMs = await openStory(probe, workload.history.at(-1) ?? '');
    await probe.settle();

    const sendButton = app.page.getByRole('button', { name: 'Send', exact: true });
    const playTurn = async (turn: number) => {
      await app.composer.fill(workload.inputAt(turn));
      const sentAt = await probe.press(sendButton);
      for (const end = Date.now() + PATIENCE_MS; !requests[turn]; await sleep(20))
        if (Date.now() > end) throw new Error(`Turn ${turn + 1} sent no request.`);
      await app.page.waitForFunction(() => !document.querySelector('[aria-busy=true]'), null, {
        polling: 100,
      });
      return (requests[turn]?.at ?? NaN) - sentAt;
    };
    await Promise.all([probe.savedBytes(), probe.longestTaskMs()]);
    const [sendMs, saved]: [number[], number[]] = [[], []];
    for (let turn = 0; turn < TIMED_TURNS; turn++) {
      sendMs.push(await playTurn(turn));
      await probe.settle();
      saved.push(await probe.savedBytes());
    }
    const streaming = await probe.longestTaskMs();
    const heapMB = await probe.heapMB();
    const { turnsDrawn, ...tasks } = await smoothness(probe, app, workload.inputAt(0));
    for (let turn = TIMED_TURNS; turn < turns; turn++) await playTurn(turn);
    await probe.settle();

    const evidence = requests.map((request, turn) => evidenceIn(request, turn, workload));
    const timed = evidence.slice(0, TIMED_TURNS);
    return {
      valid:
        requests.length === Math.max(turns, TIMED_TURNS) &&
        (await countNodes(app.page)) === storedNodes + requests.length &&
        timed.every(({ named }) => named > 0) &&
        evidence.every(({ history }) => history > 20),
      ...load,
      openMs,
      firstSendMs: Math.round(sendMs[0] ?? NaN),
      sendMs: Math.round(median(sendMs.slice(1))),
      savedBytes: Math.round(median(saved)),
      heapMB,
      prefixReuse: prefixReuse(requests.slice(0, TIMED_TURNS)),
      allTurns: {
        turns: requests.length,
        prefixReuse: prefixReuse(requests),
        summaryRequests: model.requests.length - requests.length,
      },
      longestTaskMs: { ...tasks, streaming },
      turnsDrawn,
      perTurn: {
        sendMs: sendMs.map(Math.round),
        savedBytes: saved,
        promptChars: requests
          .slice(0, TIMED_TURNS)
          .map(({ messages }) => JSON.stringify(messages).length),
        keyedLore: timed.map(({ lore }) => lore),
        loreNamedInInput: timed.map(({ named }) => named),
        historyMessages: timed.map(({ history }) => history),
      },
    };
  } finally {
    await browser.close();
    site.stop();
    model.stop();
  }
}
