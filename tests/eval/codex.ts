// Measures how often an early fact reaches the prompt when it is asked for in other words, with a
// model writing the summaries and the codex: npm run eval:codex -- --provider ID --model ID
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { narratorFromFlags } from '../../src/cli/provider';
import { fold } from '../../src/lib/base/text';
import { newStory, type Summary } from '../../src/lib/engine/story/story';
import { worldSchema } from '../../src/lib/engine/world/schema/world';
import { scriptedModel } from '../../src/lib/models/scripted';
import { Session } from '../../src/lib/session/session';
import { totals, type Marks } from './suite';

const CONTEXT = 4000;

interface Adventure {
  turns: { say: string; reply: string }[];
  /** A fact has reached a prompt that holds all of its `evidence`, where `|` parts alternatives. */
  questions: { question: string; fact: string; turn: number; evidence: string[] }[];
}

const text = { type: 'string' } as const;
const { values: flags } = parseArgs({
  options: { provider: text, model: text, url: text, tuning: { type: 'boolean' } },
});
const file = new URL('adventure.json', import.meta.url);
const { turns, questions } = JSON.parse(readFileSync(file, 'utf8')) as Adventure;
const { model } = await narratorFromFlags(flags, CONTEXT);
const world = worldSchema.parse({ taleloom: 1, name: 'An adventure' });

const played = new Session({
  world,
  story: newStory({ id: 'story', worldId: world.id, name: '', seed: 0 }, 0),
  findSummaryModel: async () => ({ model }),
});
await played.chooseOpening();
played.start();
for (const { say, reply } of turns) {
  await played.send({ model: scriptedModel(reply, CONTEXT) }, say);
  await played.summaries?.idle;
  const { error } = played.snapshot.summaries ?? {};
  if (error) throw new Error(error);
}
await played.close();
const written = played.snapshot.summaries?.placed.map(({ summary }) => summary) ?? [];

async function reached(summaries: Summary[]): Promise<boolean[]> {
  const { story } = played.snapshot;
  const session = new Session({ world, story, nodes: played.allNodes(), summaries });
  const found = [];
  for (const { question, evidence } of questions) {
    const { prompt } = await session.send({ model: scriptedModel('…', CONTEXT) }, question);
    await session.undo();
    const sent = fold(
      prompt?.parts.flatMap((it) => (it.origin === 'message' ? [] : it.text)).join('\n') ?? '',
    );
    found.push(evidence.every((words) => words.split('|').some((it) => sent.includes(fold(it)))));
  }
  return found;
}

/** The first, third, fifth and so on are for tuning, and while tuning no others are shown. */
const marksOf = (found: boolean[]): Record<string, string> =>
  totals(
    found.flatMap((is, i): Marks[] => {
      if (flags.tuning) return i % 2 ? [] : [{ tuning: is }];
      return [{ [i % 2 ? 'held-back' : 'tuning']: is, all: is }];
    }),
  );

const withCodex = await reached(written);
for (const [i, { question, fact }] of questions.entries())
  if (flags.tuning && i % 2 === 0 && !withCodex[i]) console.log(`✗ ${question}\n  ${fact}`);
console.log(`${written.length} summaries, ${played.codex().length} notes`);
console.table({
  'Recall alone': marksOf(await reached([])),
  'With the summary': marksOf(await reached(written.map((each) => ({ ...each, notes: [] })))),
  'With the summary and the codex': marksOf(withCodex),
});
