import { resolve } from 'node:path';
import type { LaunchOptions } from '@playwright/test';
import which from 'which';

const onPath = (...names: string[]) =>
  names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;

/** The whole browser, as players have it. Benchmarks measure this one. */
export const wholeChromiumPath = () => onPath('chromium', 'chromium-browser');
/** Its headless shell has the same engine and draws no window, so tests run much faster in it. */
export const chromiumPath = () => onPath('chromium-headless-shell') ?? wholeChromiumPath();
export const firefoxPath = () => onPath('firefox-esr', 'firefox');

/** Where this worker's Firefox saves files. */
export const FIREFOX_DOWNLOADS = resolve(`test-results/downloads-${process.pid}`);

/** Both browsers start unable to resolve any name but localhost, so no test can reach a provider. */
export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: chromiumPath(),
    args: [
      '--disable-background-networking',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    ],
  };
}

export function firefoxOptions(): LaunchOptions {
  const executablePath = firefoxPath();
  return {
    ...(executablePath && { executablePath, channel: 'moz-firefox' }),
    downloadsPath: FIREFOX_DOWNLOADS,
    firefoxUserPrefs: {
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      'network.trr.mode': 5,
    },
  };
}
