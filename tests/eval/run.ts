// Measures a model as referee and as tracker: npm run eval -- --provider ID --model ID [SUITE...]
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { narratorFromFlags } from '../../src/cli/provider';
import { moveCases } from './moves';
import { halfOf, sampleOf, totals, type Case, type Marks } from './suite';
import { gameCases, roadCases, zorkCases } from './tracking';

const text = { type: 'string' } as const;
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    provider: text,
    model: text,
    url: text,
    most: text,
    zork: { ...text, default: '../shared/samples/state/zork1.jsonl' },
    tuning: { type: 'boolean' },
  },
});

const SUITES: Record<string, () => Case[] | undefined> = {
  moves: moveCases,
  games: gameCases,
  road: roadCases,
  zork: () => zorkCases(resolve(flags.zork)),
};

const names = positionals.length ? positionals : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown)
  throw new Error(`There is no suite “${unknown}”: use ${Object.keys(SUITES).join(', ')}.`);
const most = Number(flags.most ?? Infinity);
if (!(most >= 1)) throw new Error('--most takes a number of cases, from 1.');
const live = await narratorFromFlags(flags, undefined);
const half = flags.tuning ? 'tuning' : 'held-back';

for (const name of names) {
  const all = SUITES[name]();
  if (!all) {
    console.log(`${name}: skipped, as ${flags.zork} is not there.`);
    continue;
  }
  const cases = sampleOf(halfOf(all, half), most);
  const [idle, model]: Marks[][] = [[], []];
  for (const { play, say } of cases) {
    idle.push((await play({})).marks);
    const { marks, got } = await play(live);
    model.push(marks);
    // Held-back answers are not shown, so that nothing is tuned to them.
    if (flags.tuning && Object.values(marks).includes(false))
      console.log(`✗ ${say}\n  ${JSON.stringify(got)}`);
  }
  console.log(`${name}: ${cases.length} of the ${half} half`);
  console.table({ 'Never changing anything': totals(idle), [live.model.id]: totals(model) });
}
