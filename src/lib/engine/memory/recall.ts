import type { PromptPart } from '../story/prompt-part';
import { estimateTokens, type TokenRates } from '$lib/base/tokens';
import { defuse } from '../story/tags';
import { messagesOf } from '../story/messages';
import { memberName, type StoryNode } from '../story/node';
import { PassageIndex, type Hit } from './passage-index';
import { passagesOf } from './passages';
import { turnName, turnNumbers } from './turn-numbers';

const HEADING = 'Quoted from earlier in the story, in case it bears on this turn:';
/** Few passages are shorter, so this bounds how many are worth ranking. */
export const TOKENS_PER_PASSAGE = 12;

interface Quote {
  speaker: string;
  text: string;
}

export const speakerOf = (role: string, node: StoryNode): string =>
  role === 'user' ? 'Player' : (memberName(node) ?? 'Narrator');

function quotesOf(node: StoryNode): Quote[] {
  return messagesOf(node).flatMap(({ role, content }) =>
    passagesOf(content).map((text) => ({ speaker: speakerOf(role, node), text })),
  );
}

export type StoryIndex = PassageIndex<StoryNode>;

export function newStoryIndex(): StoryIndex {
  return new PassageIndex((node) => quotesOf(node).map(({ text }) => text));
}

/** Takes hits, best first, while they fit. Returns each source's passages, all in their own order. */
export function takeHits(
  hits: Hit[],
  tokens: number,
  cost: (hit: Hit, isFirstOfSource: boolean) => number,
): [source: number, passages: number[]][] {
  const taken = new Map<number, number[]>();
  for (const hit of hits) {
    const passages = taken.get(hit.source) ?? [];
    const price = cost(hit, !passages.length);
    if (price > tokens) continue;
    tokens -= price;
    taken.set(
      hit.source,
      [...passages, hit.passage].sort((a, b) => a - b),
    );
  }
  return [...taken].sort(([a], [b]) => a - b);
}

/** One turn's chosen passages, with a mark where some are left out between them. */
function quoteTurn(quotes: Quote[], chosen: number[]): string {
  return chosen
    .map((at, i) => {
      const { speaker, text } = quotes[at] as Quote;
      const before = chosen[i - 1] ?? -1;
      if (quotes[before]?.speaker !== speaker) return `\n${speaker}: ${text.trim()}`;
      return `${before === at - 1 ? ' ' : ' … '}${text.trim()}`;
    })
    .join('');
}

export interface RecallRequest {
  index: StoryIndex;
  path: readonly StoryNode[];
  /** Whether the speaker witnessed the node at this depth. */
  mayRead?: (depth: number) => boolean;
  /** How many nodes at the start of the path are not in the history. */
  trimmed: number;
  query: string;
  tokens: number;
  rates: TokenRates;
}

/** Passages from the trimmed past that bear on the query, one part for each turn. */
export function recallTurns({
  index,
  path,
  mayRead,
  trimmed,
  query,
  tokens,
  rates,
}: RecallRequest): {
  parts: PromptPart[];
  turns: number[];
} {
  const part = (text: string, id?: string): PromptPart => ({
    origin: 'recall',
    role: 'user',
    id,
    text,
  });
  const [open, close] = [`<recalled>\n${HEADING}`, '</recalled>'];
  const hits =
    trimmed > 0
      ? index.search(path, trimmed, [[query, 1]], tokens / TOKENS_PER_PASSAGE, mayRead)
      : [];
  if (!hits.length) return { parts: [], turns: [] };

  const turnAt = (source: number): number => turnNumbers(path)[source] ?? 0;
  const known = new Map<number, Quote[]>();
  const quotesAt = (source: number): Quote[] => {
    if (!known.has(source)) known.set(source, quotesOf(path[source] as StoryNode));
    return known.get(source) ?? [];
  };
  const taken = takeHits(
    hits,
    tokens - estimateTokens(open + close, rates) - 3,
    ({ source, passage }, isFirst) =>
      estimateTokens(quoteTurn(quotesAt(source), [passage]), rates) +
      (isFirst ? estimateTokens(turnName(turnAt(source)), rates) + 1 : 0),
  );
  const parts = taken.map(([source, chosen]) =>
    part(turnName(turnAt(source)) + defuse(quoteTurn(quotesAt(source), chosen)), path[source]?.id),
  );
  return {
    parts: parts.length ? [part(open), ...parts, part(close)] : [],
    turns: taken.map(([source]) => turnAt(source)),
  };
}
