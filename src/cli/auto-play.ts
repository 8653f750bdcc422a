import { parseArgs } from 'node:util';
import { explore } from '$lib/authoring/auto-play/explore';
import type { PlayReport } from '$lib/authoring/auto-play/findings';
import type { Fared } from '$lib/authoring/auto-play/odds';
import { readPlayedWorld } from './add-ons';
import { printable } from './read';

const percent = (share: number): string =>
  share > 0 && share < 0.01 ? 'under 1%' : `${Math.round(share * 100)}%`;

const sayFared = ({ name, taken, odds }: Fared & { name: string }): string =>
  `${name}: ${taken}${odds === undefined ? '' : `, ${percent(odds)} passed`}`;

function describe({ runs, turns, endings, actions, findings, unlisted }: PlayReport): string {
  const unfinished = runs - endings.reduce((sum, ending) => sum + ending.runs, 0);
  const sections = {
    Endings: [
      ...endings.map(
        ({ name, runs: count, turn }) =>
          `${name}: ${count ? `${percent(count / runs)} of runs` : 'only by a scout or a test'}, around turn ${turn}`,
      ),
      ...(endings.length && unfinished > 0
        ? [`None yet: ${percent(unfinished / runs)} of runs`]
        : []),
    ],
    'Actions taken': actions.flatMap((action) => [
      sayFared(action),
      ...action.choices.map((it) => `  ${sayFared(it)}`),
    ]),
    Findings: [
      ...findings.map(({ title, detail }) => `${title}. ${detail}`),
      ...(unlisted ? [`And ${unlisted} more.`] : []),
    ],
  };
  const listed = Object.entries(sections).flatMap(([title, lines]) =>
    lines.length ? [title, ...lines].join('\n  ') : [],
  );
  return [
    `Runs: ${runs}. Turns: ${turns}.`,
    ...listed,
    ...(findings.length ? [] : ['No findings.']),
  ].join('\n\n');
}

function wholeNumber(flag: string, written: string, least: number): number {
  if (/^\d+$/.test(written) && +written >= least) return +written;
  throw new Error(`--${flag} takes a whole number from ${least}, not "${written}".`);
}

export async function autoPlay(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      json: { type: 'boolean' },
      runs: { type: 'string', default: '100' },
      turns: { type: 'string', default: '30' },
      seed: { type: 'string', default: '1' },
    },
  });
  const [path, ...others] = positionals;
  if (!path || others.length) throw new Error('Give one world: taleloom auto-play WORLD');
  const plan = {
    runs: wholeNumber('runs', values.runs, 1),
    turns: wholeNumber('turns', values.turns, 1),
    seed: wholeNumber('seed', values.seed, 0),
  };
  const report = await explore(await readPlayedWorld(path), plan);
  console.log(values.json ? JSON.stringify(report) : printable(describe(report)));
  return 0;
}
