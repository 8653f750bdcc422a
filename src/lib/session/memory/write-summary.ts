import {
  chapterRequest,
  rollUpRequest,
  type SummaryRoom,
} from '$lib/engine/memory/summary-prompts';
import type { Message } from '$lib/engine/story/message';
import { DEFAULT_RATES, estimateTokens } from '$lib/base/tokens';
import type { StoryNode, Usage } from '$lib/engine/story/node';
import type { Model } from '$lib/models/model';
import { askForText } from '../core/ask-for-text';

interface Chronicler {
  model: Model;
  /** The most tokens that the summary should take. */
  allowance: number;
  signal: AbortSignal;
  onUsage(usage: Usage): void;
}

async function ask({ model, signal, onUsage }: Chronicler, messages: Message[]): Promise<string> {
  const text = await askForText(model, { messages, background: true, signal }, (usage) =>
    onUsage({ job: 'summary', ...usage }),
  );
  if (!text) throw new Error('The model sent an empty summary.');
  return text;
}

/**
 * Adds a paragraph on as many of the nodes as one request holds. A summary with no room for another
 * is first rolled up, so if that fails, no turn has been read in vain.
 */
export async function extendSummary(
  chronicler: Chronicler,
  earlier: string,
  nodes: readonly StoryNode[],
): Promise<{ text: string; count: number }> {
  const { model, allowance } = chronicler;
  const room: SummaryRoom = {
    budget: model.promptBudget,
    allowance,
    rates: model.rates ?? DEFAULT_RATES,
  };
  const isFull = estimateTokens(earlier, room.rates) > allowance * 0.75;
  const record = isFull ? await ask(chronicler, rollUpRequest(earlier, room)) : earlier;
  const { messages, count } = chapterRequest(record, nodes, room);
  const chapter = messages && (await ask(chronicler, messages));
  return { text: [record, chapter].filter(Boolean).join('\n\n'), count };
}
