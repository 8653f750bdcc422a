// A library of cards: importing it, opening it, and backing it up. Parts of one run share the import.
import { mkdtempSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { zipSync } from 'fflate';
import { digestDatabase, downloadTo, importFiles } from '../../support/library-steps';
import { planRestore, press, untilText } from '../../support/library-steps';
import { noise, writeCards } from '../../support/many-cards';
import { bytesOf } from '../../support/files';
import { median } from '../figures';
import { serveApp } from '../launch';
import { inTab, type Tab } from './tab';

const CARDS = Number(process.env.CARDS ?? 1000);
const OPENINGS = 5;
const SLOWED = 4;

let site: ReturnType<typeof serveApp> | undefined;
const address = async (hash = '') => (await (site ??= serveApp())).url + hash;

let cards: string[] | undefined;
const libraries = new Map<number, ReturnType<typeof importLibrary>>();

async function importLibrary(scratch: string, count: number) {
  const paths = (cards ??= writeCards(join(dirname(scratch), 'cards'), CARDS)).slice(0, count);
  const profile = mkdtempSync(join(scratch, 'profile-'));
  let outcome = '';
  const figures = await inTab(profile, await address(), ({ page, measure }) =>
    measure(async () => (outcome = await importFiles(page, paths))),
  );
  const valid = outcome === `${count.toLocaleString('en')} files imported.`;
  return { profile, valid, figures: { cards: count, ...figures } };
}

function libraryOf(scratch: string, count: number) {
  if (!libraries.has(count)) libraries.set(count, importLibrary(scratch, count));
  return libraries.get(count);
}

export async function benchImport(scratch: string) {
  const runs = [];
  for (const count of [CARDS / 10, CARDS]) runs.push(await libraryOf(scratch, count));
  return {
    valid: runs.every(({ valid }) => valid),
    cardBytes: statSync(cards[0]).size,
    runs: runs.map(({ figures }) => figures),
  };
}

/** From the start of a reload until every cover on the screen is drawn. */
async function openingMs({ page }: Tab) {
  await page.reload({ waitUntil: 'commit' });
  const drawn = await page.waitForFunction(() => {
    const tiles = [...document.querySelectorAll('.tile')].filter(
      (it) => it.getBoundingClientRect().top < innerHeight,
    );
    return (
      tiles.length &&
      tiles.every((it) => it.querySelector('img')?.naturalWidth) &&
      performance.now()
    );
  });
  return Number(await drawn.jsonValue());
}

/** The longest task in each, or 0 if none took over 50 ms. */
async function browse({ page, probe }: Tab) {
  await probe.longestTaskMs();
  await page.mouse.move(600, 500);
  for (const step of [...Array(30).fill(300), ...Array(10).fill(6000), -1e6]) {
    await page.mouse.wheel(0, step);
    await page.waitForTimeout(40);
  }
  const scrolling = await probe.longestTaskMs();
  await page.locator('input[type=search]').pressSequentially('lantern tide 1', { delay: 100 });
  const found = await page.locator('.tile').count();
  await page.locator('input[type=search]').fill('');
  await page.waitForTimeout(200);
  return { scrolling, search: await probe.longestTaskMs(), found };
}

async function opening(tab: Tab) {
  const times = [];
  for (let i = 0; i < OPENINGS; i++) times.push(await openingMs(tab));
  return Math.round(median(times));
}

export async function benchLibrary(scratch: string) {
  const [few, many] = [await libraryOf(scratch, 10), await libraryOf(scratch, CARDS)];
  const url = await address();
  const emptyMB = await inTab(join(scratch, 'empty'), url, async (tab) => tab.memoryMB());
  const fewMs = await inTab(few.profile, url, opening);
  return inTab(many.profile, url, async (tab) => {
    const { page, probe } = tab;
    const memoryMB = tab.memoryMB();
    const longestTaskMs = await browse(tab);
    const scrolledMB = tab.memoryMB();
    const openMs = await opening(tab);
    const tilesDrawn = await page.locator('.tile').count();
    await probe.cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWED });
    const slowedTaskMs = await browse(tab);
    const valid = few.valid && many.valid && longestTaskMs.found > 0;
    const memory = { emptyMB, memoryMB, scrolledMB };
    return {
      valid,
      cards: CARDS,
      openMs,
      fewMs,
      ...memory,
      tilesDrawn,
      longestTaskMs,
      slowedTaskMs,
    };
  });
}

/** A world with this much sound, in files of 5 MB, as its zip. */
export function worldWithMedia(megabytes: number) {
  const tracks = Array.from({ length: Math.ceil(megabytes / 5) }, (_, i) => ({
    id: `track-${i}`,
    file: `assets/track-${i}.ogg`,
  }));
  const world = { taleloom: 1, name: 'Choir', openings: [{ text: 'Hush.' }], audio: { tracks } };
  return zipSync(
    {
      'world.yaml': bytesOf(world),
      ...Object.fromEntries(tracks.map(({ file }, i) => [file, noise(i, 5e6)])),
    },
    { level: 0 },
  );
}

/** Exports every card. Then it adds a fifth as much again, and backs up, wipes and restores the whole. */
export async function benchArchives(scratch: string) {
  const { profile, valid } = await libraryOf(scratch, CARDS);
  // What is added here must not count in another part.
  libraries.delete(CARDS);
  const [worlds, backup, extra] = ['worlds', 'backup', 'extra'].map((it) =>
    join(scratch, `${it}.zip`),
  );
  writeFileSync(extra, worldWithMedia(CARDS / 10));
  const exporting = await inTab(profile, await address(), async ({ page, measure }) => {
    await press(page, 'Select');
    await press(page, 'Select all');
    const figures = await measure(async () => {
      await press(page, 'Export');
      await untilText(page, '-worlds.zip');
    });
    await downloadTo(page, 'Download', worlds);
    await page.keyboard.press('Escape');
    await importFiles(page, [extra]);
    return { ...figures, fileMB: sizeMB(worlds) };
  });
  const storage = await address('#/settings/storage');
  const { before, ...backingUp } = await inTab(profile, storage, async ({ page, measure }) => {
    const download = page.waitForEvent('download');
    const figures = await measure(() => Promise.all([press(page, 'Back up now'), download]));
    await (await download).saveAs(backup);
    return { ...figures, fileMB: sizeMB(backup), before: await digestDatabase(page) };
  });
  const wiped = join(scratch, 'wiped');
  const { after, ...restoring } = await inTab(wiped, storage, async ({ page, measure }) => {
    const figures = await measure(async () => {
      await planRestore(page, backup);
      await press(page, 'Restore');
      await untilText(page, 'The backup is restored');
    });
    return { ...figures, after: await digestDatabase(page) };
  });
  const records = Object.keys(before).length;
  const isEqual = records > 3 * CARDS && isDeepStrictEqual(before, after);
  return { valid: valid && isEqual, records, isEqual, exporting, backingUp, restoring };
}

export const sizeMB = (path: string) => Math.round(statSync(path).size / 1e6);
