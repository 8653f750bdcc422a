// Lore that is sent whole if it fits, and otherwise by the passages that bear on the turn.
import type { SentEntry } from '../lore/select';
import { expandMacros } from '../macros/expand';
import { memo } from '$lib/base/memo';
import type { PromptPart } from '../story/prompt-part';
import { sealed } from '../story/tags';
import { estimateTokens, type TokenRates } from '$lib/base/tokens';
import type { Step } from '../step/step';
import { latestMessages } from '../story/messages';
import type { Entry } from '../world/types';
import { PassageIndex, type Hit } from './passage-index';
import { passagesOf } from './passages';
import { takeHits, TOKENS_PER_PASSAGE } from './recall';

/** The last reply says where the player is, which matters less than what they ask. */
const LAST_REPLY_WEIGHT = 0.4;

const passagesOfEntry = memo((entry: Entry) => passagesOf(entry.text));

export type LoreIndex = PassageIndex<Entry>;

export function newLoreIndex(): LoreIndex {
  return new PassageIndex(passagesOfEntry);
}

/** What the player attached to a story, as always-on entries. */
export const attachedEntries = memo((texts: readonly string[]): Entry[] =>
  texts.map((text, i) => ({ id: `attached lore ${i + 1}`, text, recall: true })),
);

/**
 * Sets apart the long lore that passes its share of the prompt. The player's message has no say in
 * this, so the system message stays the same from turn to turn.
 */
export function splitLongLore(
  always: SentEntry[],
  { budget, wanted, rates }: { budget: number; wanted: number; rates: TokenRates },
): { whole: SentEntry[]; tooLong: Entry[] } {
  const size = ({ text }: SentEntry): number => estimateTokens(text, rates);
  const others = always.reduce((sum, sent) => sum + (sent.entry.recall ? 0 : size(sent)), 0);
  let left = Math.min(wanted, (budget - others) / 2);
  const tooLong: Entry[] = [];
  const whole = always.filter((sent) => {
    if (!sent.entry.recall) return true;
    const tokens = size(sent);
    const fits = tokens <= left;
    if (fits) left -= tokens;
    else tooLong.push(sent.entry);
    return fits;
  });
  return { whole, tooLong };
}

/** The passages of these entries that bear on the turn, and how many they are. */
export function recallLore(
  step: Step,
  index: LoreIndex,
  entries: Entry[],
  { tokens, rates }: { tokens: number; rates: TokenRates },
): { parts: PromptPart[]; count: number } {
  if (!entries.length || tokens <= 0) return { parts: [], count: 0 };
  const query: [string, number][] = [
    [step.scene.said ?? '', 1],
    [latestMessages(step.scene, 1, 'assistant').join(''), LAST_REPLY_WEIGHT],
  ];
  const textOf = ({ source, passage }: Hit): string => {
    const entry = entries[source] as Entry;
    return expandMacros(passagesOfEntry(entry)[passage] ?? '', step, `entry:${entry.id}`).trim();
  };
  const lines = takeHits(
    index.search(entries, entries.length, query, tokens / TOKENS_PER_PASSAGE),
    tokens - estimateTokens(sealed('lore', ['']), rates) - 1,
    (hit) => estimateTokens(`${textOf(hit)}\n`, rates),
  ).flatMap(([source, passages]) => passages.map((passage) => textOf({ source, passage })));
  const parts: PromptPart[] = [{ origin: 'lore', role: 'user', text: sealed('lore', lines) }];
  return { parts: lines.length ? parts : [], count: lines.length };
}
