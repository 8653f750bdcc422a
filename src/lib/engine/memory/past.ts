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
import { playerName } from '../state/player';
import type { Step } from '../step/step';
import type { Story } from '../story/story';
import { hasSeen, witnessesOf, type Witnesses } from '../story/witnesses';
import { codexSources } from './codex';
import { recallNotes } from './codex-recall';
import { joinParts, newestParts, summaryParts } from './summary-parts';
import { answersSoFar, latestMessages } from '../story/messages';
import type { StoryNode } from '../story/node';
import type { PromptRecord } from '../story/trace';
import type { Memory } from './memory';
import { recallTurns } from './recall';
import { shortenToTokens } from './shorten-to-tokens';
import { summariesOn, type PlacedSummary } from './summaries';

/** Recall differs every turn, so a provider cannot cache it. This keeps it small in a large context. */
const MOST_RECALL_TOKENS = 1500;
const RECALL_SHARE = 0.4;
/** Of the room for recall, the most that notes take unless they are pinned. */
const CODEX_SHARE = 0.7;
const SUMMARY_SHARE = 0.3;
/** However small the room, the latest few nodes come before any memory. */
const NODES_KEPT = 3;
/** With history at this share of its room, the next trim is near. */
const SHARE_NEAR_TRIM = 0.9;

/** A trim that is planned ahead cuts deeper, by what history will have grown when it comes. */
const SHARE_AHEAD = 0.8;
/** The most by which history may pass its room, at the cost of recall. */
const MOST_LENT_SHARE = 0.04;

export type CodexChoices = Pick<Story, 'noteEdits' | 'pinnedNotes'>;

type MayRead = (witnesses: Witnesses) => boolean;

export interface Past {
  summary: PromptPart[];
  recalled: PromptPart[];
  record: Pick<PromptRecord, 'trimmed' | 'summary' | 'recalled' | 'notes'>;
  nextTrim?: number;
}

const tokensOf = (nodes: readonly StoryNode[], rates: TokenRates): number =>
  nodes.reduce((sum, node) => sum + nodeTokens(node, rates), 0);

function summaryText(
  { summary }: PlacedSummary,
  mayRead: MayRead,
  rates: TokenRates,
  most = Infinity,
): string {
  const wrap = (text: string): string => sealed('story-so-far', [text]);
  const frame = estimateTokens(wrap(''), rates) + 2;
  const seen = summaryParts(summary).filter(({ witnesses }) => mayRead(witnesses));
  const text = shortenToTokens(
    joinParts(newestParts(seen, most - frame, rates)),
    most - frame,
    rates,
  );
  return text && wrap(text);
}

/** A summary that is still catching up waits for the next trim, as changing it empties a provider's cache. */
function chooseSummary(
  placed: PlacedSummary[],
  trimmed: number,
  last?: PromptRecord,
): PlacedSummary | undefined {
  const reaching = trimmed ? placed.find(({ end }) => end >= trimmed) : undefined;
  if (reaching?.summary.early) return reaching;
  const newest = placed.findLast(({ end }) => end <= trimmed);
  if (newest?.end === trimmed || last?.trimmed !== trimmed) return newest;
  if (!last.summary) return undefined;
  return placed.find(({ summary }) => summary.lastNode === last.summary) ?? newest;
}

/** A trim empties a provider's cache, so recall gives up some of its room to put one off. */
function lentToHistory(
  path: readonly StoryNode[],
  history: HistoryRoom,
  recallRoom: number,
  trimmed = 0,
): number {
  const most = Math.min(recallRoom / 2, history.tokens * MOST_LENT_SHARE);
  if (!trimmed || earliestFitting(path, { ...history, tokens: history.tokens + most }) > trimmed)
    return 0;
  return Math.max(0, tokensOf(path.slice(trimmed), history.rates) + 1 - history.tokens);
}

export function fitPast(
  { scene, state, world }: Step,
  memory: Memory,
  choices: CodexChoices,
  room: HistoryRoom,
): Past {
  const { path } = scene;
  const { whole = path, witness } = scene.view ?? {};
  const mayRead: MayRead = (witnesses) => hasSeen(witness, witnesses, state);
  const { rates } = room;
  // A world that limits its history means the rest to be forgotten.
  if (room.messages)
    return { summary: [], recalled: [], record: { trimmed: trimPoint(path, room, []) } };

  const last = lastRecord(path);
  const placed = summariesOn(whole, memory.summaries);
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
        (most, each) =>
          Math.max(most, estimateTokens(summaryText(each, mayRead, rates), rates) + 4),
        0,
      ),
  );
  const usualRecallRoom = Math.min(
    MOST_RECALL_TOKENS,
    (room.tokens - summaryRoom) * RECALL_SHARE,
    spare - summaryRoom,
  );
  const usual = { ...room, tokens: room.tokens - summaryRoom - usualRecallRoom };
  const lent = lentToHistory(path, usual, usualRecallRoom, last?.trimmed);
  const history = { ...usual, tokens: usual.tokens + lent };
  const recallRoom = usualRecallRoom - lent;
  const fitsWhole = !earliestFitting(path, room);
  const trimmed = fitsWhole
    ? 0
    : trimPoint(
        path,
        history,
        placed.map(({ end }) => end),
      );

  const chosen = chooseSummary(placed, trimmed, last);
  const text = chosen ? summaryText(chosen, mayRead, rates, summaryRoom) : '';
  const said = latestMessages(scene, 1 + answersSoFar(scene)).join('\n');
  const sources = codexSources(
    { world, player: playerName(scene) },
    whole,
    placed,
    choices.noteEdits,
  );
  const codex = recallNotes({
    notes: memory.codices.read(JSON.stringify([witness?.id, state.firstCast]), sources, mayRead),
    pinned: choices.pinnedNotes ?? [],
    trimmed,
    said,
    lastReply: latestMessages(scene, 1, 'assistant').join(''),
    // A story that fits whole has kept no room for recall.
    most: fitsWhole ? Math.min(recallRoom, room.tokens - tokensOf(path, rates)) : recallRoom,
    tokens: recallRoom * CODEX_SHARE,
    rates,
  });
  const { parts, turns } = recallTurns({
    index: memory.storyIndex,
    path: whole,
    mayRead: witness && ((depth) => mayRead(witnessesOf(whole[depth] as StoryNode, state))),
    trimmed,
    query: said,
    tokens: recallRoom - codex.tokens,
    rates,
  });
  const isNearTrim = earliestFitting(path, fitsWhole ? room : usual, SHARE_NEAR_TRIM) > trimmed;
  return {
    summary: text ? [{ origin: 'summary', role: 'user', text }] : [],
    recalled: [...codex.parts, ...parts],
    record: {
      trimmed,
      ...(text && { summary: chosen?.summary.lastNode }),
      ...(codex.names.length > 0 && { notes: codex.names }),
      ...(turns.length > 0 && { recalled: turns }),
    },
    nextTrim: isNearTrim
      ? freshTrimPoint(path, { ...usual, tokens: usual.tokens * SHARE_AHEAD })
      : undefined,
  };
}
