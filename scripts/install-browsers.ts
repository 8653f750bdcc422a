// Makes sure that the browser tests have their browsers: from PATH, else Debian, else Playwright.
import { spawnSync } from 'node:child_process';
import { chromiumPath, firefoxPath } from '../tests/support/browsers.ts';

const BROWSERS = [
  { find: chromiumPath, debian: 'chromium-headless-shell', playwright: 'chromium' },
  { find: firefoxPath, debian: 'firefox-esr', playwright: 'firefox' },
];

function run(command: string, ...args: string[]): boolean {
  const shell = process.platform === 'win32';
  return spawnSync(command, args, { stdio: 'inherit', shell }).status === 0;
}

function apt(...args: string[]): boolean {
  return process.getuid?.() === 0 ? run('apt-get', ...args) : run('sudo', '-n', 'apt-get', ...args);
}

for (const { find, debian, playwright } of BROWSERS) {
  if (find()) continue;
  if (apt('update', '-qq') && apt('install', '-y', '-qq', debian) && find()) continue;
  if (!run('npx', 'playwright', 'install', playwright)) {
    console.error(`Could not install ${playwright}. Put it on PATH and run the tests again.`);
    process.exit(1);
  }
}
