import { defineConfig } from '@playwright/test';
import { chromiumOptions, firefoxOptions } from './tests/support/browsers';

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  // Only the offline tests need the service worker, and filling its cache slows every other one.
  use: { serviceWorkers: 'block', actionTimeout: 30_000 },
  projects: [
    { name: 'chromium', use: { browserName: 'chromium', launchOptions: chromiumOptions() } },
    {
      name: 'firefox',
      grep: /@firefox/,
      use: { browserName: 'firefox', launchOptions: firefoxOptions() },
    },
  ],
});
