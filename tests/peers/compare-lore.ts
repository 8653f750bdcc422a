// Plays the same ten turns of each card here and in SillyTavern, and compares which entries were sent.
// Usage, after `npm run build:cli`: npm run compare:lore -- SILLYTAVERN_FOLDER CARD_OR_LOREBOOK...
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { decodeText } from '../../src/lib/formats/containers/bytes';
import { isPng } from '../../src/lib/formats/containers/png';
import { asCardEntry } from '../../src/lib/formats/tavern/book-shapes';
import { unpackPng } from '../../src/lib/formats/tavern/read-png';
import { CONTEXT, startSillyTavern } from './sillytavern';

const TURNS = 10;
const MARK = /(?<=⟦)\d+(?=⟧)/g;
/** A key as it is, in capitals, with an ending, and inside a word. */
const SPELLINGS = [
  (key) => key,
  (key) => key.toUpperCase(),
  (key) => `${key}s`,
  (key) => `un${key}`,
];

/** The card, or a bare one around a lorebook, with each entry's number written into its text. */
function markedCard(path: string) {
  const bytes = readFileSync(path);
  const file = JSON.parse(isPng(bytes) ? unpackPng(bytes).text : decodeText(bytes));
  const data = file.entries
    ? { name: 'Guide', first_mes: 'Hello.', character_book: file }
    : (file.data ?? file);
  const entries = Object.values(data.character_book?.entries ?? {}).map((given, i) => {
    const entry = asCardEntry(given as never);
    // SillyTavern takes a missing `enabled` for off, which no author means.
    return { enabled: true, ...entry, id: i, content: `${entry.content}\n⟦${i}⟧` };
  });
  const book = { ...data.character_book, entries };
  return { spec: 'chara_card_v2', data: { ...data, extensions: {}, character_book: book } };
}

function turnsFor(entries) {
  const keys = entries.flatMap((entry) => [...(entry.keys ?? []), ...(entry.secondary_keys ?? [])]);
  const word = (n: number) =>
    SPELLINGS[n % SPELLINGS.length](keys[(n * 7) % keys.length] ?? 'rain');
  return Array.from({ length: TURNS }, (_, i) => ({
    say: `Tell me of ${word(i * 3)}, or ${word(i * 3 + 1)}.`,
    reply: `They speak of ${word(i * 3 + 2)} here.`,
  }));
}

function playHere(card: object, steps: object[]): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'taleloom-'));
  const [world, script] = [join(folder, 'card.json'), join(folder, 'script.json')];
  writeFileSync(world, JSON.stringify(card));
  writeFileSync(script, JSON.stringify({ persona: { name: 'User' }, context: CONTEXT, steps }));
  const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  const args = [bin.taleloom ?? bin, 'play', world, script, '--json'];
  const output = execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 29 });
  rmSync(folder, { recursive: true });
  return JSON.parse(output).steps.map(({ prompt }) => JSON.stringify(prompt));
}

/** The two programs roll their own dice. */
const isDrawn = ({ extensions: { probability, group } = {} as never }) =>
  (probability ?? 100) < 100 || group;

const [folder = '', ...paths] = process.argv.slice(2);
const peer = await startSillyTavern(folder);
try {
  for (const path of paths) {
    const card = markedCard(path);
    const { entries } = card.data.character_book;
    if (!entries.length) continue;
    const turns = turnsFor(entries);
    const [ours, theirs] = [playHere(card, turns), await peer.play(card, turns)].map((prompts) =>
      prompts.map((prompt) => new Set(prompt.match(MARK))),
    );
    const only = (where: string, sent: Set<string>[], others: Set<string>[]) =>
      sent.flatMap((marks, i) =>
        [...marks]
          .filter((mark) => !others[i].has(mark) && !isDrawn(entries[mark]))
          .map((mark) => `  turn ${i + 1}, only ${where}: ${entries[mark].comment || mark}`),
      );
    const differences = [...only('here', ours, theirs), ...only('there', theirs, ours)];
    const total = theirs.reduce((sum, { size }) => sum + size, 0);
    console.log(
      [
        `${basename(path)}: ${total} sent there, ${differences.length} differences`,
        ...differences,
      ].join('\n'),
    );
    if (differences.length) process.exitCode = 1;
  }
} finally {
  await peer.close();
}
