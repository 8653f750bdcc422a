// How long Studio's auto-play with no model takes over about 10,000 turns of each bundled world.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { App } from '../support/app';
import { MockModel } from '../support/mock-model';
import { launch, serveApp } from './launch';
import { Probe } from './probe';

const ROOT = 'static/worlds';
const TURNS = 10_000;
const SAMPLE_RUNS = 40;

async function explore(page: Page, runs: number) {
  await page.getByRole('textbox', { name: 'Runs' }).fill(String(runs));
  const start = performance.now();
  await page.getByRole('button', { name: 'Start auto-play' }).click();
  const total = new RegExp(String.raw`([\d,]+) turns in ${runs.toLocaleString('en')} runs`);
  const found = await page.waitForFunction(
    (pattern) => pattern.exec(document.body.textContent)?.[1],
    total,
    { polling: 100 },
  );
  const ms = Math.round(performance.now() - start);
  return { turns: Number(String(await found.jsonValue()).replaceAll(',', '')), ms };
}

export async function benchAutoPlay(scratch: string) {
  const site = await serveApp();
  const browser = await launch(join(scratch, 'profile'));
  const worlds = [];
  try {
    for (const name of readdirSync(ROOT)) {
      const page = await browser.newPage();
      const app = new App(page, site, new MockModel());
      const probe = await Probe.on(page);
      const id = await app.addWorld(readFileSync(`${ROOT}/${name}/world.yaml`, 'utf8'));
      await app.go(`#/studio/${id}`);
      await page.getByRole('button', { name: 'Auto-play' }).first().click();
      // Runs that reach an ending are short, so a first sample says how many runs the turns take.
      const sample = await explore(page, SAMPLE_RUNS);
      const runs = Math.ceil((TURNS * SAMPLE_RUNS) / sample.turns);
      await probe.longestTaskMs();
      const played = await explore(page, runs);
      worlds.push({ name, runs, ...played, longestTaskMs: await probe.longestTaskMs() });
      await page.close();
    }
  } finally {
    await browser.close();
    site.stop();
  }
  return { valid: worlds.every(({ turns }) => turns >= TURNS * 0.8), worlds };
}
