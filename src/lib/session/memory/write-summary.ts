import { foldCodex, type CodexSources } from '$lib/engine/memory/codex';
import { CODEX_START, readChapter } from '$lib/engine/memory/codex-answer';
import { firstRun, joinParts, partsToRollUp, withPart } from '$lib/engine/memory/summary-parts';
import {
  chapterRequest,
  rollUpRequest,
  type SummaryRoom,
} from '$lib/engine/memory/summary-prompts';
import { turnNumbers } from '$lib/engine/memory/turn-numbers';
import { GAP } from '$lib/engine/reply/reading';
import { splitThinking } from '$lib/engine/reply/thinking';
import type { GameState } from '$lib/engine/state/game-state';
import type { Noted } from '$lib/engine/story/codex';
import type { Message } from '$lib/engine/story/message';
import { DEFAULT_RATES } from '$lib/base/tokens';
import type { StoryNode, Usage } from '$lib/engine/story/node';
import type { SummaryPart } from '$lib/engine/story/story';
import { isSharedWith, type Witnesses } from '$lib/engine/story/witnesses';
import type { Model, ModelEvent } from '$lib/models/model';
import { askForText } from '../core/ask-for-text';

export interface Chronicler {
  model: Model;
  /** The most tokens that the summary should take. */
  allowance: number;
  signal: AbortSignal;
  onUsage(usage: Usage): void;
  /** The path that is retold, and the state at its end. */
  path: readonly StoryNode[];
  state: GameState;
}

/** What is known of a path up to some node. */
export interface Chronicle {
  parts: SummaryPart[];
  codex: CodexSources;
  /** How many nodes it covers. */
  end: number;
}

const EMPTY = 'The model sent an empty summary.';

const roomOf = ({ model, allowance }: Chronicler): SummaryRoom => ({
  budget: model.promptBudget,
  allowance,
  rates: model.rates ?? DEFAULT_RATES,
});

async function ask({ model, signal, onUsage }: Chronicler, messages: Message[]): Promise<string> {
  let [received, isCut] = ['', false];
  const hear = (event: ModelEvent): void => {
    if (event.type === 'text') received += event.text;
    if (event.type === 'finish') isCut = event.reason === 'length';
  };
  // An answer that is cut among its notes has a whole summary, and every note but the last.
  const untilCut = (): string | undefined => {
    const spoken = isCut ? splitThinking(received).spoken.replaceAll(GAP, '') : '';
    const whole = spoken.slice(0, spoken.lastIndexOf('\n') + 1);
    return CODEX_START.test(whole) ? whole : undefined;
  };
  return askForText(
    model,
    { messages, background: true, signal },
    (usage) => onUsage({ job: 'summary', ...usage }),
    hear,
    untilCut,
  );
}

/** A summary with no room for another paragraph is made shorter, for one set of witnesses at a time. */
export async function rollUp(chronicler: Chronicler, parts: SummaryPart[]): Promise<SummaryPart[]> {
  const room = roomOf(chronicler);
  const { long, tokens = 0 } = partsToRollUp(parts, room.allowance, room.rates) ?? {};
  if (!long) return parts;
  const answer = await ask(chronicler, rollUpRequest(joinParts(long), tokens, room));
  const { text } = readChapter(answer, []);
  if (!text) throw new Error(EMPTY);
  return parts.flatMap((part) => {
    if (part === long.at(-1)) return { ...part, text };
    return long.includes(part) ? [] : part;
  });
}

/**
 * Retells and notes as many nodes before `limit` as one request holds, and as have the same witnesses.
 * The model is shown nothing that one of them did not witness, so it cannot pass that on.
 */
export async function addChapter(
  chronicler: Chronicler,
  { parts, codex, end }: Chronicle,
  limit: number,
): Promise<Chronicle & { notes: Noted[] }> {
  const { path, state } = chronicler;
  const { run, witnesses } = firstRun(path.slice(end, limit), state);
  const isShared = (seenBy: Witnesses): boolean => isSharedWith(seenBy, witnesses, state);
  const earlier = {
    record: joinParts(parts.filter((part) => isShared(part.witnesses))),
    notes: foldCodex(codex, isShared),
  };
  const turnOf = ({ depth }: StoryNode): number => turnNumbers(path)[depth] ?? 0;
  const { messages, count, origins } = chapterRequest(earlier, run, turnOf, roomOf(chronicler));
  const chapter = readChapter(messages ? await ask(chronicler, messages) : '', origins);
  if (messages && !chapter.text) throw new Error(EMPTY);
  const notes = chapter.notes.map((noted) => ({ ...noted, ...(witnesses && { witnesses }) }));
  return {
    parts: withPart(parts, chapter.text, witnesses),
    codex: { ...codex, noted: [...codex.noted, notes] },
    end: end + count,
    notes,
  };
}
