import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readOne, readWorldFile } from '../../src/cli/read';
import { chatToStory } from '../../src/lib/formats/chat/chat-to-story';

interface Lore {
  keys: string[];
  content: string;
  constant: boolean;
}

/** A size's card and chat, as the app's importer reads them. */
export async function importWorkload(folder: string) {
  const { world } = await readWorldFile(join(folder, 'card.json'));
  const item = await readOne(join(folder, 'chat.jsonl'));
  if (item.kind !== 'chat') throw new Error('chat.jsonl is not a chat.');
  return chatToStory(item.chat, world, 'bench', item.report);
}

/** The same files read without the app's help, to check its requests against. */
export function readWorkload(folder: string) {
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  const lore: Lore[] = JSON.parse(read('card.json')).data.character_book.entries;
  const inputs: string[] = JSON.parse(read('inputs.json'));
  const [, ...lines] = read('chat.jsonl').split('\n');
  const history: string[] = lines.map((line) => JSON.parse(line).mes);
  return {
    lore,
    history,
    inputAt: (turn: number) => inputs[turn % inputs.length] ?? '',
    replyAt: (turn: number) => history[(2 * turn + 1) % history.length] ?? '',
  };
}

export type Workload = ReturnType<typeof readWorkload>;

/** The workload's card, with its chat cut or repeated to so many turns. */
export function withTurns(folder: string, into: string, turns: number) {
  cpSync(folder, into, { recursive: true });
  const [header, ...lines] = readFileSync(join(folder, 'chat.jsonl'), 'utf8').split('\n');
  const messages = Array.from({ length: 2 * turns }, (_, i) => lines[i % lines.length]);
  writeFileSync(join(into, 'chat.jsonl'), [header, ...messages].join('\n'));
  return into;
}
