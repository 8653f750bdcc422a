import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import { autoPlay } from './auto-play';
import { check } from './check';
import { play } from './play';

const folder = await mkdtemp(join(tmpdir(), 'taleloom-'));
afterAll(() => rm(folder, { recursive: true }));

const [world, script] = ['world.yaml', 'script.yaml'].map((name) => join(folder, name));
await writeFile(script, 'steps: [{ say: Hi, reply: A thief. }]');
await writeFile(
  world,
  `taleloom: 1
name: Alley
variables: { gold: { type: number, start: 10, min: 0, model: read } }
actions: [{ id: duck, name: Duck, means: Ducks., check: { roll: 1d6, against: 1 } }]
behaviors:
  - { when: turn, code: "ctx.set('gold', 0)" }
  - { when: turn, if: gold == 0, then: [{ end: Robbed }] }
tests: [{ steps: [{ say: Hi, reply: A thief., expect: gold == 10 }] }]`,
);

async function run(command, ...args: string[]) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const code = await command(args);
  const printed = log.mock.calls.join('\n');
  log.mockRestore();
  return { code, printed };
}

it('runs a behavior’s code in check and in play', async () => {
  expect(await run(check, world)).toEqual({
    code: 1,
    printed: expect.stringContaining('gold is 0'),
  });
  const { printed } = await run(play, world, script, '--json');
  expect(JSON.parse(printed).steps[0]).toMatchObject({ state: { gold: 0 } });
});

it('auto-plays a world, and prints its endings and odds', async () => {
  const { printed } = await run(autoPlay, world, '--runs', '5');
  expect(printed).toContain('Robbed: 100% of runs, around turn 2');
  expect(printed).toMatch(/Duck: \d+, 100% passed/);
  await expect(autoPlay([world, '--runs', 'many'])).rejects.toThrow('--runs takes a whole number');
});
