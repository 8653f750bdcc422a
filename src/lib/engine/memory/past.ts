// Shares what is left of a prompt between the history, the summary and recalled passages.
import {
  earliestFitting,
  freshTrimPoint,
  lastRecord,
  nodeTokens,
  trimPoint,
  type HistoryRoom,
} from './history';
import type { PromptPart } from '../story/prompt-part';
import { sealed } from '../story/tags';
import { estimateTokens, type TokenRates } from '$lib/base/tokens';
import type { Scene } from '../step/step';
import { latestMessages } from '../story/messages';
import type { StoryNode } from '../story/node';
import type { PromptRecord } from '../story/trace';
import type { Memory } from './memory';
import { recallTurns } from './recall';
import { shortenToTokens } from './shorten-to-tokens';
import { summariesOn, type PlacedSummary } from './summaries';

/** Recall differs every turn, so a provider cannot cache it. This keeps it small in a large context. */
const MOST_RECALL_TOKENS = 1500;
const RECALL_SHARE = 0.4;
const SUMMARY_SHARE = 0.3;
/** However small the room, the latest few nodes come before any memory. */
const NODES_KEPT = 3;
/** With history at this share of its room, the next trim is near. */
const SHARE_NEAR_TRIM = 0.9;

export interface Past {
  summary: PromptPart[];
  recalled: PromptPart[];
  record: Pick<PromptRecord, 'trimmed' | 'summary' | 'recalled'>;
  nextTrim?: number;
}

const tokensOf = (nodes: readonly StoryNode[], rates: TokenRates): number =>
  nodes.reduce((sum, node) => sum + nodeTokens(node, rates), 0);

function summaryText({ summary }: PlacedSummary, rates: TokenRates, most = Infinity): string {
  const wrap = (text: string): string => sealed('story-so-far', [text]);
  const frame = estimateTokens(wrap(''), rates) + 2;
  const text = shortenToTokens(summary.text, most - frame, rates);
  return text && wrap(text);
}

/** A summary that is still catching up waits for the next trim, as changing it empties a provider's cache. */
function chooseSummary(
  placed: PlacedSummary[],
  trimmed: number,
  last?: PromptRecord,
): PlacedSummary | undefined {
  const newest = placed.findLast(({ end }) => end <= trimmed);
  if (newest?.end === trimmed || last?.trimmed !== trimmed) return newest;
  if (!last.summary) return undefined;
  return placed.find(({ summary }) => summary.lastNode === last.summary) ?? newest;
}

export function fitPast(scene: Scene, memory: Memory, room: HistoryRoom): Past {
  const { path } = scene;
  const { rates } = room;
  // A world that limits its history means the rest to be forgotten.
  if (room.messages)
    return { summary: [], recalled: [], record: { trimmed: trimPoint(path, room, []) } };

  const last = lastRecord(path);
  const placed = summariesOn(path, memory.summaries);
  const spare = Math.max(0, room.tokens - tokensOf(path.slice(-NODES_KEPT), rates) - 1);
  // The summary last sent may be kept, and must then fit as it did.
  const held = placed.findIndex(({ summary }) => summary.lastNode === last?.summary);
  const current = held >= 0 ? held : placed.findLastIndex(({ end }) => end <= (last?.trimmed ?? 0));
  const summaryRoom = Math.min(
    spare,
    room.tokens * SUMMARY_SHARE,
    placed
      .slice(Math.max(0, current))
      .reduce(
        (most, each) => Math.max(most, estimateTokens(summaryText(each, rates), rates) + 4),
        0,
      ),
  );
  const recallRoom = Math.min(
    MOST_RECALL_TOKENS,
    (room.tokens - summaryRoom) * RECALL_SHARE,
    spare - summaryRoom,
  );
  const history = { ...room, tokens: room.tokens - summaryRoom - recallRoom };
  const fitsWhole = !earliestFitting(path, room);
  const trimmed = fitsWhole
    ? 0
    : trimPoint(
        path,
        history,
        placed.map(({ end }) => end),
      );

  const chosen = chooseSummary(placed, trimmed, last);
  const text = chosen ? summaryText(chosen, rates, summaryRoom) : '';
  const { parts, turns } = recallTurns({
    index: memory.storyIndex,
    path,
    trimmed,
    query: latestMessages(scene, 1).join(''),
    tokens: recallRoom,
    rates,
  });
  const isNearTrim = earliestFitting(path, fitsWhole ? room : history, SHARE_NEAR_TRIM) > trimmed;
  return {
    summary: text ? [{ origin: 'summary', role: 'user', text }] : [],
    recalled: parts,
    record: {
      trimmed,
      ...(text && { summary: chosen?.summary.lastNode }),
      ...(turns.length > 0 && { recalled: turns }),
    },
    nextTrim: isNearTrim ? freshTrimPoint(path, history) : undefined,
  };
}
