import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { chromiumOptions, wholeChromiumPath } from '../support/browsers';

export const PATIENCE_MS = 180_000;

/** The app's own server, on any free port. */
export async function serveApp() {
  const server = spawn(process.execPath, ['dist/cli.js', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.on('exit', () => server.kill());
  const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const url = /http:\S+/.exec(String(line))?.[0];
  // It does not keep this process alive, which ends it.
  server.stdout.destroy();
  server.unref();
  if (!url) throw new Error('The app did not start. Run: npm run build');
  return { url, deploy() {}, stop: () => void server.kill() };
}

/** A profile on disk, since a private one keeps IndexedDB in memory. */
export async function launch(profile: string) {
  const viewport = { width: 1280, height: 800 };
  const browser = await chromium.launchPersistentContext(profile, {
    ...chromiumOptions(),
    executablePath: wholeChromiumPath() ?? chromiumOptions().executablePath,
    viewport,
  });
  browser.setDefaultTimeout(PATIENCE_MS);
  return browser;
}
