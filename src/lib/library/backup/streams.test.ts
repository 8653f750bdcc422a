import { randomBytes } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { cancelled } from '$lib/base/progress';
import { worldOf } from '../../../../tests/support/engine';
import { bytesIn } from '../../../../tests/support/files';
import { openLibrary } from '../../../../tests/support/library';
import { playIn } from '../../../../tests/support/library-play';

const [here, there] = [await openLibrary(), await openLibrary()];
const world = worldOf('openings: [{ text: Begin. }]');
const MB = 2 ** 20;

const stopAt = (step: number) => () => {
  if (!step--) throw cancelled();
};

/** Comparing megabytes byte by byte in `expect` takes seconds. */
async function digestOf(library: typeof here) {
  const { assets, ...rest } = await library.readContents();
  return [rest.worlds, rest.nodes, assets.map((it) => Buffer.from(it.bytes).toString('base64'))];
}

// Its media and its worlds each fill more than one part.
beforeEach(async () => {
  await Promise.all([here.wipe(), there.wipe()]);
  for (let i = 0; i < 5; i++) {
    const assets = { 'assets/a.png': new Uint8Array(randomBytes(MB)) };
    const entries = [{ id: 'long', text: `é${i}`.repeat(MB / 2) }];
    const id = await here.createWorld({ world: { ...world, entries }, assets });
    if (!i) await playIn(here, await here.startStory(id), 'One.', 'Two.');
  }
});

test('a restore that is cancelled at any step changes nothing, and the next is whole', async () => {
  const backup = await here.backUp();
  const empty = await there.readContents();
  let step = 0;
  while (await there.restore(backup, stopAt(step++)).catch((error) => error.name === 'Cancelled'))
    expect(await there.readContents()).toEqual(empty);
  expect(step).toBeGreaterThan(6);
  expect(await digestOf(there)).toEqual(await digestOf(here));
  const { items } = await there.planRestore(backup);
  expect(new Set(items.map(({ outcome }) => outcome))).toEqual(new Set(['same']));
});

test('one changed byte of media fails the verifying, the plan and the restore', async () => {
  const written = await here.writeBackup(0);
  const bytes = await bytesIn(written);
  bytes[bytes.length - 2.5 * MB] ^= 1;
  const blob = new Blob([bytes]);
  await expect(here.verifyBackup({ ...written, blob })).rejects.toThrow('damaged');
  await expect(there.planRestore(blob)).rejects.toThrow('damaged');
  await expect(there.restore(blob)).rejects.toThrow('damaged');
  expect(Object.values(await there.readContents()).flat()).toEqual([]);
});
