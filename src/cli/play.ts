import { parseArgs } from 'node:util';
import { rollWords } from '$lib/engine/actions/words';
import type { ScriptStep } from '$lib/engine/world/types';
import { playScript, type PlayedStep } from '$lib/authoring/tests/play-script';
import { plainText } from '$lib/formats/markup/plain-text';
import { readPlayedWorld } from './add-ons';
import { narratorFromFlags } from './provider';
import { printable, readScript } from './read';

function describeStep(
  { expect, ...step }: ScriptStep,
  result: PlayedStep,
  before?: PlayedStep,
): string {
  const values = Object.entries(result.state)
    .filter(([id, value]) => JSON.stringify(value) !== JSON.stringify(before?.state[id]))
    .map(([id, value]) => `${id}: ${JSON.stringify(value)}`);
  const lines = [
    `> ${'say' in step ? step.say : JSON.stringify(Object.keys(step).length ? step : { expect })}`,
    ...result.rulings.map(
      ({ action, outcome, ...ruling }) =>
        `  ${[`${action}: ${outcome}.`, rollWords(ruling), ruling.reason].filter(Boolean).join(' ')}`,
    ),
    ...(result.prompt.length && !result.error ? [result.text] : []),
    ...[...values, ...result.notices].map((line) => `  ${line}`),
    ...result.refused.map(({ directive, reason }) => `  Refused ${directive}: ${reason}`),
    ...(result.error ? [`  Failed: ${result.error}`] : []),
  ];
  return printable(lines.join('\n'));
}

export async function play(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      json: { type: 'boolean' },
      provider: { type: 'string' },
      model: { type: 'string' },
      url: { type: 'string' },
    },
  });
  const [worldPath, scriptPath, ...others] = positionals;
  if (!worldPath || !scriptPath || others.length)
    throw new Error('Give a world and a script: taleloom play WORLD SCRIPT');
  const { addOns, ...script } = await readScript(scriptPath);
  const world = await readPlayedWorld(worldPath, { path: scriptPath, addOns });
  const isLive = values.provider || values.model || values.url;
  const live = isLive ? await narratorFromFlags(values, script.context) : undefined;
  const steps = await playScript(world, script, live);
  console.log(
    values.json
      ? JSON.stringify({ steps: steps.map((step) => ({ ...step, shown: plainText(step.shown) })) })
      : steps
          .map((result, i) => describeStep(script.steps[i] as ScriptStep, result, steps[i - 1]))
          .join('\n\n'),
  );
  return steps.some(({ error }) => error) ? 1 : 0;
}
