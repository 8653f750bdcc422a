// Measures how well a model keeps state: npm run eval -- --provider ID --model ID [--url URL]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parse } from 'yaml';
import { narratorFromFlags } from '../../src/cli/provider';
import type { JsonTable } from '../../src/lib/base/json';
import { declaredValues } from '../../src/lib/engine/state/scope';
import { isReply } from '../../src/lib/engine/story/node';
import { readWorldYaml } from '../../src/lib/formats/yaml/world-yaml';
import { scriptedModel } from '../../src/lib/models/scripted';
import type { Narrator } from '../../src/lib/session/turn/narrator';
import { scratchStory } from '../../src/lib/authoring/tests/play-script';
import { score, type Outcome } from './score';

interface Turn {
  say: string;
  reply: string;
  from?: JsonTable;
  change?: JsonTable;
}

const read = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8');
const text = { type: 'string' } as const;
const { values: flags } = parseArgs({
  options: { provider: text, model: text, url: text, verbose: { type: 'boolean' } },
});
const live = await narratorFromFlags(flags, undefined);
const turns: Turn[] = parse(read('turns.yaml'));
const { value: world, problems } = readWorldYaml(read('world.yaml'));

async function play({ say, from, change = {} }: Turn, narrator: Narrator): Promise<Outcome> {
  if (!world) throw new Error(JSON.stringify(problems));
  const openings = world.openings.map((opening) => ({ ...opening, set: from }));
  const session = await scratchStory({ ...world, openings });
  const before = declaredValues(world, session.snapshot.state);
  const { node, error } = await session.send(narrator, say);
  if (error) console.error(`${say}\n  ${error}`);
  const input = node && isReply(node) ? node.input : undefined;
  if (flags.verbose) console.error(JSON.stringify(input));
  const failed = error !== undefined || 'failed' in (input?.tracking ?? {});
  const refused = node?.trace.writes.some(({ outcome }) => outcome === 'refused');
  return {
    before,
    after: declaredValues(world, session.snapshot.state),
    change,
    valid: !failed && !refused,
  };
}

const modes: Record<string, (turn: Turn) => Narrator> = {
  'Never changing anything': ({ reply }) => ({ model: scriptedModel(reply) }),
  'Directives alone': () => ({ model: live.model }),
  'Precise tracking': ({ reply }) => ({ model: scriptedModel(reply), track: live.track }),
};

const table: Record<string, object> = {};
for (const [mode, narratorOf] of Object.entries(modes)) {
  console.error(`${mode}: ${turns.length} turns`);
  const outcomes: Outcome[] = [];
  for (const turn of turns) outcomes.push(await play(turn, narratorOf(turn)));
  table[mode] = score(outcomes);
}
console.table(table);
