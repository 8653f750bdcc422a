// The work that a kill can fall in, and what must be true afterwards.
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { App } from '../support/app';
import { dumpDatabase } from '../support/database';
import { seedFormat1 } from '../support/format-1';
import { digestDatabase, downloadTo, importFiles, press } from '../support/library-steps';
import { planRestore, untilText } from '../support/library-steps';
import { writeCards } from '../support/many-cards';
import type { MockModel } from '../support/mock-model';
import type { Site } from '../support/site';

export interface Stage {
  site: Site;
  model: MockModel;
  scratch: string;
  onKill?(outcomes: string[]): void;
}

export interface Scene {
  /** Makes the profile that each kill starts from. */
  setUp(page: Page): Promise<unknown>;
  /** Goes to where the work starts. */
  open(page: Page): Promise<unknown>;
  work(page: Page): Promise<unknown>;
  /** Notes what the work leaves when it is not killed. */
  learn?(page: Page): Promise<unknown>;
  /** Throws if anything is lost or half there. Says in a word how far the work had got. */
  check(page: Page, wasFinished: boolean): Promise<string>;
}

const CARDS = 12;
const TURNS = 6;
const STORAGE = '#/settings/storage';

async function goTo(page: Page, { site }: Stage, hash = '#/') {
  await page.goto(site.url + hash);
  await untilText(page, hash === STORAGE ? 'Back up now' : 'New world');
}

const cardsOf = ({ scratch }: Stage) => writeCards(join(scratch, 'cards'), CARDS, 256);

function play(stage: Stage): Scene {
  const { site, model } = stage;
  const app = (page: Page) => new App(page, site, model);
  const world = {
    taleloom: 1,
    name: 'Steps',
    openings: [{ text: 'Begin.' }],
    variables: { steps: { type: 'number' } },
  };
  let [address, sent, finished] = ['', 0, 0];
  return {
    async setUp(page) {
      await app(page).play(world);
      await untilText(page, 'Begin.');
      address = page.url();
    },
    async open(page) {
      [sent, finished] = [0, 0];
      model.fallback = () => {
        const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
        return [`Passage ${++sent} begins,`, pause(30), ' and ends.', pause(60), ' [steps: +1]'];
      };
      await page.goto(address);
      await untilText(page, 'Begin.');
    },
    async work(page) {
      for (let turn = 1; turn <= TURNS; turn++) {
        await app(page).type(`Move ${turn}.`);
        await app(page)
          .story.getByText(`Steps ${turn - 1} → ${turn}`)
          .waitFor();
        await page.getByRole('button', { name: 'Send', exact: true }).waitFor();
        finished = turn;
      }
    },
    async check(page) {
      await goTo(page, stage);
      const { nodes, stories, drafts } = await dumpDatabase(page);
      const byId = new Map(nodes.map((node) => [node.id, node]));
      const path = [];
      for (let id = stories[0].head; id; id = path[0].parent) path.unshift(byId.get(id));
      expect(path).toHaveLength(nodes.length);
      const whole = path.slice(1).filter(({ unfinished }) => !unfinished);
      expect(whole.length).toBeGreaterThanOrEqual(finished);
      whole.forEach(({ text, patch }, i) => {
        expect(text).toBe(`Passage ${i + 1} begins, and ends.`);
        expect(patch).toContainEqual({ path: ['variables', 'steps'], value: i + 1 });
      });
      // Words that reached the model are in the story, or are waiting in the composer.
      if (sent) expect(JSON.stringify([nodes, drafts])).toContain(`Move ${sent}.`);
      await page.goto(address);
      await expect(app(page).composer).toBeVisible();
      return whole.length === TURNS
        ? 'finished'
        : sent > whole.length
          ? 'in a turn'
          : 'between turns';
    },
  };
}

function importing(stage: Stage): Scene {
  const cards = cardsOf(stage);
  /** Each world by its slug, with all that it has. */
  async function worldsIn(page: Page) {
    const all = await digestDatabase(page, ['id', 'worldId', 'updatedAt']);
    return Object.entries(all).map(([key, digest]) => `${key.replace(/-\w{14}"/, '"')} ${digest}`);
  }
  let whole: string[] = [];
  return {
    setUp: (page) => goTo(page, stage),
    open: (page) => goTo(page, stage),
    work: (page) => importFiles(page, cards),
    learn: async (page) => (whole = await worldsIn(page)),
    async check(page, wasFinished) {
      await goTo(page, stage);
      const left = await worldsIn(page);
      const slugs = left.map((key) => /"(.*?)"/.exec(key)[1]);
      expect(left).toEqual(whole.filter((key) => slugs.some((slug) => key.includes(`"${slug}"`))));
      if (wasFinished) expect(left).toEqual(whole);
      if (!left.length || left.length === whole.length)
        return left.length ? 'finished' : 'not begun';
      await importFiles(page, cards);
      expect(await worldsIn(page)).toEqual(whole);
      return 'part way';
    },
  };
}

async function stock(page: Page, stage: Stage) {
  await goTo(page, stage);
  await importFiles(page, [...cardsOf(stage), 'tests/fixtures/format-1/story.zip']);
}

function backUp(stage: Stage): Scene {
  let before = {};
  return {
    async setUp(page) {
      await stock(page, stage);
      before = await digestDatabase(page);
    },
    open: (page) => goTo(page, stage, STORAGE),
    work: (page) => Promise.all([page.waitForEvent('download'), press(page, 'Back up now')]),
    async check(page, wasFinished) {
      await goTo(page, stage, STORAGE);
      expect(await digestDatabase(page)).toEqual(before);
      await untilText(page, 'You have not made one yet');
      return wasFinished ? 'finished' : 'part way';
    },
  };
}

function restore(stage: Stage): Scene {
  const file = join(stage.scratch, 'backup.zip');
  let [before, after] = [{}, {}];
  return {
    async setUp(page) {
      await stock(page, stage);
      await goTo(page, stage, STORAGE);
      await downloadTo(page, 'Back up now', file);
      await page.goto(`${stage.site.url}icons/icon.svg`);
      await page.evaluate(
        `new Promise((done) => (indexedDB.deleteDatabase('taleloom').onsuccess = () => done()))`,
      );
      await goTo(page, stage);
      await importFiles(page, ['tests/fixtures/format-1/world.zip']);
      before = await digestDatabase(page);
    },
    async open(page) {
      await goTo(page, stage, STORAGE);
      await planRestore(page, file);
    },
    work: (page) => press(page, 'Restore').then(() => untilText(page, 'The backup is restored')),
    learn: async (page) => (after = await digestDatabase(page)),
    async check(page, wasFinished) {
      await goTo(page, stage);
      const left = await digestDatabase(page);
      const isRestored = wasFinished || Object.keys(left).length > Object.keys(before).length;
      expect(left).toEqual(isRestored ? after : before);
      return isRestored ? 'finished' : 'undone';
    },
  };
}

function upgrade(stage: Stage): Scene {
  const blank = `${stage.site.url}icons/icon.svg`;
  const versionOf = (page: Page) =>
    page.evaluate(async () => (await indexedDB.databases())[0].version);
  let after = {};
  return {
    async setUp(page) {
      await page.goto(blank);
      await seedFormat1(page, 60);
    },
    open: (page) => page.goto(blank),
    work: (page) => goTo(page, stage),
    learn: async (page) => (after = await digestDatabase(page)),
    async check(page, wasFinished) {
      await page.goto(blank);
      const isUpgraded = (await versionOf(page)) === 20;
      expect(isUpgraded || !wasFinished).toBe(true);
      await goTo(page, stage);
      expect(await digestDatabase(page)).toEqual(after);
      return isUpgraded ? 'finished' : 'undone';
    },
  };
}

export const SCENES: Record<string, (stage: Stage) => Scene> = {
  play,
  import: importing,
  backup: backUp,
  restore,
  upgrade,
};
