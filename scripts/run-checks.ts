// Runs every check on a built app. Those that use one core go side by side, the longest first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';

const STAGES = [
  // It rewrites .svelte-kit, which the others read.
  ['lint:structure'],
  ['lint:code', 'check', 'test:package', 'lint:format', 'test:conformance'],
  ['test:unit'],
  ['test:e2e'],
];

/** A script that shares the terminal prints when it ends, so that lines do not mix. */
async function passes(script: string, isAlone: boolean): Promise<boolean> {
  const child = spawn(`npm run ${script}`, { shell: true, stdio: isAlone ? 'inherit' : 'pipe' });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (chunk: Buffer) => output.push(chunk));
  const [code] = await once(child, 'close');
  process.stdout.write(Buffer.concat(output));
  return code === 0;
}

const failed: string[] = [];
for (const stage of STAGES) {
  const waiting = stage.values();
  const lane = async (): Promise<void> => {
    for (const script of waiting)
      if (!(await passes(script, stage.length === 1))) failed.push(script);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, lane));
  if (failed.length) break;
}
if (failed.length) console.error(`Failed: ${failed.join(', ')}`);
process.exitCode = failed.length ? 1 : 0;
