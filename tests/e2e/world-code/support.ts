import type { Page } from '@playwright/test';
import type { App } from '../../support/app';

/** The inner of the sandbox's two frames. */
export const screenOf = (page: Page) => page.frameLocator('iframe').frameLocator('iframe');

export function worldWith(code: string | Record<string, string>, more: object = {}) {
  return {
    taleloom: 1,
    name: 'Coded',
    openings: [{ text: 'The **gate** stands open.' }, { text: 'Another dawn.' }],
    variables: { gold: { type: 'number', name: 'Coins', start: 10, min: 0, max: 100 } },
    ui: { files: typeof code === 'string' ? { 'index.tsx': code } : code },
    ...more,
  };
}

/** A screen that runs whatever a test types into it, with the newest `useStory()` as `api`. */
export const CONSOLE = `
  export default function Console() {
    const api = useStory();
    window.latest = api;
    return <h2>Ready</h2>;
  }`;

/** Runs a function of the hook's result inside the frame. */
export function inFrame(app: App) {
  return <T>(run: string): Promise<T> =>
    screenOf(app.page)
      .locator('#root')
      .evaluate((_, source) => new Function('api', `return (async () => ${source})()`)(Reflect.get(window, 'latest')), run);
}
