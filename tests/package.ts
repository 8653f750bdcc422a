// Installs the package as a user would, outside the checkout, and runs it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';

const root = mkdtempSync(join(tmpdir(), 'taleloom-package-'));
after(() => rmSync(root, { recursive: true }));

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function tarball() {
  run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', root);
  return join(root, readdirSync(root).find((name) => name.endsWith('.tgz')) ?? '');
}

/** A repository of the files as they stand, committed or not. */
function gitUrl() {
  const repository = join(root, 'taleloom.git');
  run('.', 'git', 'init', '--bare', repository);
  const git = (...args: string[]) =>
    run('.', 'git', '--git-dir', repository, '--work-tree', '.', ...args);
  git('add', '--all');
  git('-c', 'user.name=Taleloom', '-c', 'user.email=', 'commit', '--no-gpg-sign', '-m', 'Pack');
  return `git+${pathToFileURL(repository)}`;
}

for (const source of [tarball, gitUrl]) {
  test(`installed from a ${source.name}, it serves the app and plays a world`, async (context) => {
    const folder = join(root, source.name);
    mkdirSync(folder);
    run(folder, 'npm', 'install', '--prefix', '.', '--no-audit', '--no-fund', source());
    const installed = join(folder, 'node_modules/taleloom');
    assert.deepEqual(readdirSync(installed).sort(), [
      'LICENSE',
      'README.md',
      'build',
      'dist',
      'package.json',
    ]);

    const command = join(folder, 'node_modules/.bin/taleloom');
    writeFileSync(join(folder, 'row.yaml'), "steps: [{ say: Row, reply: 'On. [crossing: +10]' }]");
    const world = join(installed, 'build/worlds/ferry/world.yaml');
    const { steps } = JSON.parse(run(folder, command, 'play', world, 'row.yaml', '--json'));
    assert.deepEqual([steps[0].text, steps[0].state.crossing], ['On.', 10]);

    const server = spawn(command, ['--port', '0'], { cwd: folder });
    context.after(() => server.kill());
    const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data'))) ?? [''];
    const page = await (await fetch(address)).text();
    const [script] = /_app\/immutable\/entry\/start[^"]+/.exec(page) ?? ['missing'];
    assert.match((await fetch(address + script)).headers.get('content-type') ?? '', /javascript/);
  });
}
