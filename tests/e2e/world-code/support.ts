import type { Locator, Page } from '@playwright/test';
import type { StoryApi } from '../../../src/lib/sandbox/api';
import { expect, type App } from '../../support/app';

/** The inner of the sandbox's two frames. */
export const screenOf = (page: Page) => page.frameLocator('iframe').frameLocator('iframe');

export const toastsOf = (page: Page) => page.locator('.toasts');

/** Types key by key, as in Firefox `fill` sets a value without React hearing of it. */
export async function typeOver(field: Locator, text: string) {
  await field.click();
  await field.press('ControlOrMeta+a');
  await field.pressSequentially(text);
}

export const GOLD = { type: 'number', name: 'Coins', start: 10, min: 0, max: 100 };

export function worldWith(code: string | Record<string, string>, more: object = {}) {
  return {
    taleloom: 1,
    name: 'Coded',
    openings: [{ text: 'The **gate** stands open.' }, { text: 'Another dawn.' }],
    variables: { gold: GOLD },
    ui: { files: typeof code === 'string' ? { 'index.tsx': code } : code },
    ...more,
  };
}

const CONSOLE = `
  export default function Console() {
    window.latest = useYumina();
    return <><h2>Ready</h2><div className="stage" /></>;
  }`;

type Code<T, Given> = (api: StoryApi, given: Given) => T | Promise<T>;

/** Runs a test's functions as the world's own code. `api` is always the hook's newest result. */
export function consoleOf(page: Page) {
  const screen = screenOf(page);
  const ready = screen.getByRole('heading', { name: 'Ready' });
  const run = <T, Given = undefined>(code: Code<T, Given>, given?: Given): Promise<T> =>
    ready.evaluate(
      (_, [source, value]) => {
        const api = new Proxy({}, { get: (_, name) => Reflect.get(window, 'latest')[name] });
        return window.eval(`(${source})`)(api, value);
      },
      [String(code), given as unknown],
    );
  return {
    screen,
    ready,
    run,
    sees: <T>(code: Code<T, undefined>) => expect.poll(() => run(code)),
    /** As if from a button's handler. */
    async press<T, Given = undefined>(code: Code<T, Given>, given?: Given) {
      await ready.click();
      return run(code, given);
    },
  };
}

export async function playConsole(app: App, more?: object, assets?: Record<string, Uint8Array>) {
  await app.play(worldWith(CONSOLE, more), assets);
  const opened = consoleOf(app.page);
  await expect(opened.ready).toBeVisible();
  return opened;
}
