import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { parse } from 'yaml';
import { worldSchema } from '../../src/lib/engine/world/schema/world';
import { MockModel } from './mock-model';
import { startSite, type Site } from './site';

const SIZES = { phone: { width: 390, height: 844 }, desktop: { width: 1280, height: 800 } };
/** Firefox reports this among a page's errors when a reload interrupts its own fetch of the icon. */
const TAB_ICON_CUT_SHORT = /^Failed to load ‘\S+\/icons\/icon[^’]*’\. A ServiceWorker intercepted/;

/** The app in a page, with short cuts past the steps that a test is not about. */
export class App {
  /** Uncaught errors. Any that is left here fails the test. */
  errors: string[] = [];

  constructor(
    readonly page: Page,
    readonly site: Site,
    readonly model: MockModel,
  ) {}

  /** Loads the library, which also makes the database. */
  async open() {
    await this.page.goto(this.site.url);
    await expect(this.page.getByRole('heading', { name: 'Worlds' })).toBeVisible();
  }

  /** Writes records straight to the database, by table. */
  async seed(tables: Record<string, object[]>) {
    if (!this.page.url().startsWith(this.site.url)) await this.open();
    await this.page.evaluate(async (all) => {
      const request = indexedDB.open('taleloom');
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction(Object.keys(all), 'readwrite');
      for (const [table, records] of Object.entries(all)) {
        for (const record of records) transaction.objectStore(table).put(record);
      }
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      request.result.close();
    }, tables);
  }

  async connect() {
    await this.seed({
      connections: [
        { id: 'mock', provider: 'custom', name: 'Mock', url: this.model.url, model: 'mock' },
      ],
    });
  }

  /** Stores a world, given as YAML or as data, and returns its id. */
  async addWorld(written: string | object, assets: Record<string, Uint8Array> = {}) {
    const source = typeof written === 'string' ? written : undefined;
    const world = worldSchema.parse(source ? parse(source) : written);
    const { id: slug, name, description, cover, tags } = world;
    // As in the app, its id is not its slug. Addresses take either.
    const id = `${slug}-stored`;
    const keeps = Object.keys(world.variables).filter((key) => world.variables[key].keep);
    await this.seed({
      worlds: [{ id, world, source }],
      worldCards: [
        {
          id,
          slug,
          name,
          description,
          cover,
          tags,
          keeps: keeps.length ? keeps : undefined,
          updatedAt: Date.now(),
        },
      ],
      settings: [{ name: `codeAccepted:${id}`, value: true }],
      assets: Object.entries(assets).map(([path, bytes]) => ({
        worldId: id,
        path,
        bytes: new Uint8Array(bytes),
      })),
    });
    return id;
  }

  /** Starts a story in a world, with the mock model connected. */
  async play(written: string | object, assets?: Record<string, Uint8Array>) {
    await this.connect();
    await this.go(`#/world/${encodeURIComponent(await this.addWorld(written, assets))}?play`);
    await expect(this.page).toHaveURL(/#\/play\//);
  }

  /** Fails if one cannot be drawn. Firefox reports a picture that is left while it loads as an error. */
  async drawPictures() {
    await this.page.locator('img').first().waitFor();
    await this.page
      .locator('img')
      .evaluateAll((pictures: HTMLImageElement[]) =>
        Promise.all(pictures.map((it) => Object.assign(it, { loading: 'eager' }).decode())),
      );
  }

  async go(hash: string) {
    await this.page.goto(this.site.url + hash);
  }

  get composer() {
    return this.page.getByRole('textbox', { name: 'Your move' });
  }

  get story() {
    return this.page.getByRole('region', { name: 'Story' });
  }

  /** Opens a menu, the last of that name unless `nth` says which, and picks an item. */
  async choose(menu: string, item: string | RegExp, nth = -1) {
    await this.page.getByRole('button', { name: menu, exact: true }).nth(nth).click();
    await this.page.locator(':popover-open, [role=menu]').getByText(item, { exact: true }).click();
  }

  /** Sends words and returns at once. */
  async type(said: string) {
    await this.composer.fill(said);
    await this.page.getByRole('button', { name: 'Send', exact: true }).click();
  }

  /** Plays a whole turn. */
  async say(said: string, reply?: string) {
    const asked = this.model.requests.length;
    if (reply !== undefined) this.model.will(reply);
    await this.type(said);
    await expect.poll(() => this.model.requests.length).toBeGreaterThan(asked);
    await expect(this.page.getByRole('button', { name: 'Send', exact: true })).toBeVisible();
  }

  async expectAccessible() {
    // Text that is still fading in has no contrast yet. A pulse never ends, and is not waited for.
    await this.page.waitForFunction(() =>
      document
        .getAnimations()
        .every(
          ({ playState, effect }) =>
            playState !== 'running' || effect?.getComputedTiming().endTime === Infinity,
        ),
    );
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    expect(
      violations.map(
        ({ id, nodes }) =>
          `${id}: ${nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`).join(' | ')}`,
      ),
    ).toEqual([]);
  }

  /**
   * Checks the screen with axe. With SHOTS set to a folder, it also saves the screen there at both
   * sizes and in both themes, as NAME-phone-light.png and so on, and checks each.
   */
  async look(name: string) {
    await this.expectAccessible();
    const folder = process.env.SHOTS;
    const viewport = this.page.viewportSize();
    if (!folder || !viewport) return;
    for (const [device, size] of Object.entries(SIZES)) {
      await this.page.setViewportSize(size);
      for (const colorScheme of ['dark', 'light'] as const) {
        await this.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
        await this.page.screenshot({ path: `${folder}/${name}-${device}-${colorScheme}.png` });
        if (colorScheme === 'dark') await this.expectAccessible();
      }
    }
    await this.page.setViewportSize(viewport);
  }
}

export const test = base.extend<{ site: Site; model: MockModel; app: App }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    site.stop();
  },
  // eslint-disable-next-line no-empty-pattern -- as above
  model: async ({}, use) => {
    const model = await new MockModel().start();
    await use(model);
    model.stop();
  },
  app: async ({ page, site, model }, use) => {
    const app = new App(page, site, model);
    page.on('pageerror', ({ message, stack = message }) => {
      if (!TAB_ICON_CUT_SHORT.test(stack)) app.errors.push(stack);
    });
    await use(app);
    expect(app.errors, 'uncaught errors in the page').toEqual([]);
  },
});

export { expect };
