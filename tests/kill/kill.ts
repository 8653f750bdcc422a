// Kills the whole browser part way through some work, starts it again, and checks what is left.
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { Dice } from '../../src/lib/engine/expression/dice';
import { chromiumOptions } from '../support/browsers';
import { SCENES, type Scene, type Stage } from './scenes';

/** Kills fall in this many times the span of the work, so that some come after its end. */
const SPAN = 1.25;

async function launch(profile: string) {
  const context = await chromium.launchPersistentContext(profile, {
    ...chromiumOptions(),
    serviceWorkers: 'block',
  });
  context.setDefaultTimeout(120_000);
  // tsx wraps named functions in this, those that run in the page too.
  await context.addInitScript('globalThis.__name = (it) => it');
  const [page] = context.pages();
  return { context, page };
}

/** Playwright starts a browser as the leader of a group, so one signal ends all its processes at once. */
function browserOf(profile: string) {
  const children = readdirSync('/proc/self/task').flatMap((task) =>
    readFileSync(`/proc/self/task/${task}/children`, 'utf8').split(' ').filter(Boolean),
  );
  const pid = children.find((it) =>
    readFileSync(`/proc/${it}/cmdline`, 'utf8').includes(`--user-data-dir=${profile}`),
  );
  if (!pid) throw new Error('The browser’s process was not found.');
  return Number(pid);
}

async function visit<T>(profile: string, use: (page: Page) => Promise<T>) {
  const { context, page } = await launch(profile);
  return use(page).finally(() => context.close());
}

function copyOf(profile: string) {
  const copy = `${profile}-copy`;
  rmSync(copy, { recursive: true, force: true, maxRetries: 5 });
  cpSync(profile, copy, { recursive: true });
  return copy;
}

/** Sets a scene up, and plays it once to its end, to learn how long it takes and what it leaves. */
async function rehearse(name: string, stage: Stage) {
  const scene: Scene = SCENES[name](stage);
  const profile = join(stage.scratch, name);
  await visit(profile, scene.setUp);
  const ms = await visit(copyOf(profile), async (page) => {
    await scene.open(page);
    const start = performance.now();
    await scene.work(page);
    const took = performance.now() - start;
    await scene.learn?.(page);
    return took;
  });
  return { scene, profile, ms };
}

/** Kills `count` times, in each scene by turns. Returns what each kill left. Throws at the first loss. */
export async function killAtRandom(
  stage: Stage,
  count: number,
  seed: string,
  names = Object.keys(SCENES),
) {
  const dice = new Dice(seed);
  const rehearsed = new Map<string, Awaited<ReturnType<typeof rehearse>>>();
  const outcomes: string[] = [];
  for (let kill = 0; kill < count; kill++) {
    const name = names[kill % names.length];
    if (!rehearsed.has(name)) rehearsed.set(name, await rehearse(name, stage));
    const { scene, profile, ms } = rehearsed.get(name);
    const copy = copyOf(profile);
    const { context, page } = await launch(copy);
    const pid = browserOf(copy);
    await scene.open(page);
    let isFinished = false;
    const work = scene.work(page).then(
      () => (isFinished = true),
      () => undefined,
    );
    const share = dice.pick(Array.from({ length: 100 }, (_, i) => i / 100));
    await sleep(share * SPAN * ms);
    const wasFinished = isFinished;
    process.kill(-pid, 'SIGKILL');
    await Promise.all([work, context.close().catch(() => undefined)]);
    const outcome = await visit(copy, (again) => scene.check(again, wasFinished)).catch((cause) => {
      throw new Error(`Kill ${kill + 1} of seed "${seed}", in ${name}, lost something.`, { cause });
    });
    outcomes.push(`${name}: ${outcome}`);
    stage.onKill?.(outcomes);
  }
  return outcomes;
}
