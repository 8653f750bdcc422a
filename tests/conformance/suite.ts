// A suite is a JSON file of one case or a list of them: a world, and a script for `taleloom play`
// whose steps may each carry a `want`.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { faultsOf, type Played, type Want } from './want';

/** Written in place, or a path from the suite's folder. */
type Source = object | string;
type Step = { want?: Want };

interface Case {
  name?: string;
  world: Source;
  /** The whole starting state. Each step is then undone, and moves only what its `want` names. */
  base?: Record<string, unknown>;
  script: { steps: Step[]; addOns?: Source[] };
}

export const SUITES = 'tests/conformance/suites';

export function casesIn(folder: string, { recursive = true } = {}) {
  return readdirSync(folder, { recursive, encoding: 'utf8' })
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => {
      const path = join(folder, file);
      const cases: Case[] = [JSON.parse(readFileSync(path, 'utf8'))].flat();
      return cases.map((each) => ({ ...each, path, title: `${file} ${each.name ?? ''}`.trim() }));
    });
}

/** `play` takes the command's arguments and returns what it printed. */
export async function playCase(
  { path, world, base, script }: Case & { path: string },
  play: (args: string[]) => string | Promise<string>,
) {
  const steps: Step[] = script.steps.flatMap((step) =>
    base
      ? [
          { ...step, want: { refused: 0, ...step.want, state: { ...base, ...step.want?.state } } },
          { undo: true, want: { state: base } },
        ]
      : step,
  );
  const folder = mkdtempSync(join(tmpdir(), 'taleloom-'));
  const fileOf = (source: Source, name: string) => {
    if (typeof source === 'string') return resolve(dirname(path), source);
    writeFileSync(join(folder, name), JSON.stringify(source));
    return join(folder, name);
  };
  try {
    const addOns = script.addOns?.map((source, i) => fileOf(source, `add-on-${i}.json`));
    const bare = { ...script, addOns, steps: steps.map(({ want, ...step }) => step) };
    const output = await play([fileOf(world, 'world.json'), fileOf(bare, 'script.json'), '--json']);
    const played: Played[] = JSON.parse(output).steps;
    return steps.flatMap(({ want, ...step }, i) => {
      if (!want) return [];
      const previous = played.slice(0, i).findLast(({ prompt }) => prompt.length);
      const faults = played[i] ? [...faultsOf(want, played[i], previous)] : ['it was not played'];
      return faults.map((fault) => `${JSON.stringify(step)}: ${fault}`);
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
