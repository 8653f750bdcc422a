// Drives the built app on one size of the workload.
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import type { App } from '../support/app';
import { evidenceIn, median, prefixReuse, sum } from './figures';
import { bytesOf, type Probe } from './probe';
import { openStory, scrollBack, setStage, STORY_LINK } from './stage';

const TIMED_TURNS = 8;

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
    (link) => document.querySelector(link) && performance.now(),
    STORY_LINK,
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

/** The longest task while typing, and while scrolling back through the story. */
async function smoothness(probe: Probe, app: App, words: string) {
  await probe.longestTaskMs();
  await app.composer.pressSequentially(words, { delay: 30 });
  await probe.settle();
  const typing = await probe.longestTaskMs();
  await scrollBack(app);
  await probe.settle();
  const scrolling = await probe.longestTaskMs();
  return { typing, scrolling, turnsDrawn: await app.story.locator('article').count() };
}

/** `connection` lies over the usual settings. */
export async function benchPlay(
  folder: string,
  scratch: string,
  turns: number,
  connection?: object,
) {
  await using stage = await setStage(folder, scratch, { connection, streamed: TIMED_TURNS });
  const { workload, requests, model, site, storedNodes } = stage;
  const { app, probe } = await stage.newTab();
  await probe.settle();
  const load = await coldLoad(probe, site.url);
  const openMs = await openStory(probe, workload.history.at(-1) ?? '');
  await probe.settle();

  const playTurn = async (turn: number) => {
    await app.composer.fill(workload.inputAt(turn));
    return stage.send(probe);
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
}
