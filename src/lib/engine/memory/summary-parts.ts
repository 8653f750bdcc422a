// A summary is cut where the witnesses change, so that each character can be given their own share.
import { estimateTokens, type TokenRates } from '$lib/base/tokens';
import type { GameState } from '../state/game-state';
import { messagesOf } from '../story/messages';
import type { StoryNode } from '../story/node';
import type { Summary, SummaryPart } from '../story/story';
import { witnessesOf, witnessKey, type Witnesses } from '../story/witnesses';

/** In tokens. A part is not rolled up to less. */
const SHORTEST_PART = 40;
/** Past this share of its allowance, a summary has no room for another paragraph. */
const FULL_SHARE = 0.75;

export const summaryParts = ({ text, parts }: Summary): SummaryPart[] =>
  parts ?? (text ? [{ text }] : []);

export const joinParts = (parts: SummaryPart[]): string =>
  parts.flatMap(({ text }) => text || []).join('\n\n');

/** A story that never had a cast stores its text alone. */
export function fromParts(parts: SummaryPart[]): Pick<Summary, 'text' | 'parts'> {
  const isCut = parts.some(({ witnesses }) => witnesses);
  return { text: joinParts(parts), ...(isCut && { parts }) };
}

export function withPart(parts: SummaryPart[], text: string, witnesses: Witnesses): SummaryPart[] {
  const last = parts.at(-1);
  if (!text) return parts;
  return last && witnessKey(last.witnesses) === witnessKey(witnesses)
    ? parts.with(-1, { ...last, text: joinParts([last, { text }]) })
    : [...parts, { text, ...(witnesses && { witnesses }) }];
}

/** The nodes at the start that the same members witnessed. One with no words cuts nothing. */
export function firstRun(
  nodes: readonly StoryNode[],
  state: GameState,
): { run: StoryNode[]; witnesses: Witnesses } {
  const hasWords = (node: StoryNode): boolean => messagesOf(node).length > 0;
  const first = nodes.find(hasWords);
  const witnesses = first && witnessesOf(first, state);
  const key = witnessKey(witnesses);
  const cut = nodes.findIndex(
    (node) => witnessKey(witnessesOf(node, state)) !== key && hasWords(node),
  );
  return { run: nodes.slice(0, cut < 0 ? undefined : cut), witnesses };
}

/** If a summary is full: the parts of its longest-told witnesses, and the tokens to bring them to. */
export function partsToRollUp(
  parts: SummaryPart[],
  allowance: number,
  rates: TokenRates,
): { long: SummaryPart[]; tokens: number } | undefined {
  const size = (some: SummaryPart[]): number => estimateTokens(joinParts(some), rates);
  if (size(parts) <= allowance * FULL_SHARE) return undefined;
  const keys = new Set(parts.map(({ witnesses }) => witnessKey(witnesses)));
  const [long = []] = [...keys]
    .map((key) => parts.filter(({ witnesses }) => witnessKey(witnesses) === key))
    .sort((a, b) => size(b) - size(a));
  const share = allowance / keys.size;
  const tokens = keys.size > 1 ? Math.max(SHORTEST_PART, share / 2) : share / 2;
  return size(long) > tokens * 2 * FULL_SHARE ? { long, tokens } : undefined;
}

/** The newest parts that fit, and at least one. */
export function newestParts(parts: SummaryPart[], most: number, rates: TokenRates): SummaryPart[] {
  // Counted one by one, each is rounded up, and the oldest would be lost from room made for them all.
  if (estimateTokens(joinParts(parts), rates) <= most) return parts;
  let left = most;
  const over = parts.findLastIndex(({ text }) => (left -= estimateTokens(text, rates) + 1) < 0);
  return parts.slice(Math.min(over + 1, parts.length - 1));
}
