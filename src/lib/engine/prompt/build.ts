import { listUnder } from '$lib/base/list-under';
import { forecastOf, lookAhead, type Forecast } from '../actions/forecast';
import { viewOfStep } from '../cast/view';
import { isEntryOn } from '../lore/eligibility';
import { entryIndex } from '../lore/entry-index';
import { selectLore, type SentEntry } from '../lore/select';
import { macroWrites } from '../macros/chat-variables';
import { expandMacros } from '../macros/expand';
import { expandEntry } from '../macros/passage';
import { attachedEntries, recallLore, splitLongLore } from '../memory/long-lore';
import { emptyMemory, type Memory } from '../memory/memory';
import { fitPast, type CodexChoices } from '../memory/past';
import { isPrecise, modelCanWrite, variablesShownTo } from '../state/access';
import type { Step } from '../step/step';
import type { Notice, PromptRecord } from '../story/trace';
import type { Rule } from '../world/types';
import { assemble } from './assemble';
import { sceneParts } from './cast';
import { formatExamples } from './examples';
import { historyParts, MESSAGE_TOKENS } from '../memory/history';
import type { Message } from '../story/message';
import { tagged, type PromptPart } from '../story/prompt-part';
import { rewritten } from './rewritten';
import { stateBlock } from './state-block';
import { steeringParts, type Steering } from './steering';
import { systemParts } from './system';
import type { FollowUp } from './follow-ups';
import { comingLines, verdictParts } from './verdict';
import { DEFAULT_RATES, estimateTokens, type TokenRates } from '$lib/base/tokens';

const DEFAULT_LORE_PERCENT = 40;
const MOST_RECALLED_LORE_TOKENS = 1000;
const FRAME_TOKENS = 50;
const GO_ON = '[Go on with the story.]';
const CONTINUE = '[Continue your last reply from exactly where it stopped. Repeat nothing.]';

export interface PromptOptions extends CodexChoices {
  /** In tokens. */
  budget: number;
  rates?: TokenRates;
  rules?: Rule[];
  /** Rules of which only the rewrites apply. */
  standing?: Rule[];
  /** Precise tracking is on, so the narrator sees its variables as read-only. */
  tracking?: boolean;
  /** The prose of the reply that the model is to continue. */
  continuing?: string;
  /** The turn's look ahead, where behaviors' code has had its part in it. */
  ahead?: Step;
  /** Makes it a second call of the turn: a retelling or a closing. */
  followUp?: FollowUp;
  steering?: Steering;
  pins?: string[];
  attachedLore?: string[];
  memory?: Memory;
  /** No model will read it, so it is worked out only as far as it bears on the state. */
  loreOnly?: boolean;
}

export interface Prompt {
  messages: Message[];
  stableMessages: number;
  /** The member of the cast whom it is for. */
  speaker?: string;
  parts: PromptPart[];
  record: PromptRecord;
  forecast: Forecast;
  /** The forecast, as it was sent. */
  coming: string[];
  notices: Notice[];
  faults: string[];
  /** Where the next trim should fall, once it is near. A summary can then be ready for it. */
  nextTrim?: number;
}

const isLore = ({ entry }: SentEntry): boolean => (entry.section ?? 'lore') === 'lore';
const inSection = (entries: SentEntry[], section: string): SentEntry[] =>
  entries.filter(({ entry }) => entry.section === section);

function entryPart({ entry, text }: SentEntry, origin: PromptPart['origin'] = 'entry'): PromptPart {
  return {
    origin,
    id: entry.id,
    role: 'user',
    text: entry.section === 'example' ? formatExamples(text) : text,
    ...(entry.section !== 'example' && {
      tag: origin === 'post' ? 'final-instructions' : 'story-lore',
    }),
  };
}

function instructionParts(step: Step): PromptPart[] {
  const standing = Object.entries(step.state.instructions).map(([id, { text }]) => ({
    id,
    text: expandMacros(text, step, `instruction:${id}`),
  }));
  const part = { origin: 'instruction', role: 'user' } as const;
  return [
    ...standing.map((each): PromptPart => ({ ...part, ...each, tag: 'standing-instructions' })),
    ...step.state.context.map((text): PromptPart => ({ ...part, text, tag: 'one-off-context' })),
  ];
}

const request = (text: string): PromptPart => ({
  origin: 'direction',
  role: 'user',
  tag: 'engine-request',
  text,
});

const afterReply = ({ reply, request: text }: FollowUp): PromptPart[] => [
  { origin: 'message', role: 'assistant', text: reply || '…' },
  request(text),
];

function messageParts({ scene }: Step, continuing?: string): PromptPart[] {
  const said: PromptPart = scene.said
    ? { origin: 'message', role: 'user', text: scene.said }
    : request(GO_ON);
  return [said, ...(continuing ? afterReply({ reply: continuing, request: CONTINUE }) : [])];
}

/** Puts each entry ahead of as many messages as its depth. The player's new message is the first. */
function placeByDepth(history: PromptPart[], entries: SentEntry[]): PromptPart[] {
  const slots = new Map<number, PromptPart[]>();
  for (const sent of entries) {
    const at = Math.max(0, history.length - Math.max(0, (sent.entry.depth ?? 0) - 1));
    listUnder(slots, at, entryPart(sent));
  }
  return [
    ...history.flatMap((part, i) => [...(slots.get(i) ?? []), part]),
    ...(slots.get(history.length) ?? []),
  ];
}

/** Builds a turn's prompt, in its order and within its budget. The turn's state is not touched. */
export function buildPrompt(turn: Step, options: PromptOptions): Prompt {
  const step = viewOfStep(turn);
  step.unseen = turn.unseen;
  const { loreOnly } = options;
  const ahead = loreOnly ? turn : (options.ahead ?? lookAhead(turn));
  const forecast = forecastOf(turn, ahead, options.tracking);
  const coming = comingLines(step, forecast);
  const last = [
    ...steeringParts(step, options.steering ?? {}),
    ...(options.followUp ? afterReply(options.followUp) : []),
  ];
  const { world, state, scene } = step;
  const { budget, rates = DEFAULT_RATES, rules = [], pins = [], memory = emptyMemory() } = options;
  const { loreBudget = DEFAULT_LORE_PERCENT, loreTokens, historyLimit } = world.settings ?? {};
  const cost = (parts: PromptPart[]): number =>
    parts.reduce(
      (sum, { text, origin }) =>
        sum + estimateTokens(text, rates) + (origin === 'history' ? MESSAGE_TOKENS : 1),
      0,
    );

  const index = entryIndex(world.entries);
  const wanted = Math.min((budget * loreBudget) / 100, loreTokens || Infinity);
  const { whole: always, tooLong } = splitLongLore(
    [
      ...index.alwaysOn.filter((entry) => isEntryOn(world, state, entry)),
      ...attachedEntries(options.attachedLore ?? []),
    ].map((entry) => ({ entry, text: expandEntry(entry, step) })),
    { budget, wanted, rates },
  );
  const shown = loreOnly ? [] : variablesShownTo('model', world, state);
  const writable = shown.filter(
    ({ variable }) => modelCanWrite(variable) && !(options.tracking && isPrecise(variable)),
  );
  const deep = always.filter((sent) => isLore(sent) && sent.entry.depth !== undefined);
  const entries = always.filter((sent) => isLore(sent) && sent.entry.depth === undefined);

  const system = systemParts(step, { entries, shown, writable, rules, tracking: options.tracking });
  const examples = inSection(always, 'example').map((sent): PromptPart => ({
    ...entryPart(sent, 'example'),
    role: 'system',
  }));
  const pinned = tagged(
    'established-facts',
    // A pin may tell of anything, so it is the narrator's alone.
    (scene.view?.member ? [] : pins).map((pin) => `- ${pin}`),
  );
  const start: PromptPart[] = [
    ...system,
    ...examples,
    { origin: 'pins', role: 'system', text: pinned },
  ];
  const move = [...instructionParts(step), ...messageParts(step, options.continuing)];
  const books: PromptPart[] = loreOnly
    ? []
    : [
        {
          origin: 'state',
          role: 'user',
          text: stateBlock(step, shown, writable, options.tracking),
        },
        ...verdictParts(step, coming),
        ...sceneParts(step),
      ];
  const alwaysPost = inSection(always, 'post');
  const fixed =
    FRAME_TOKENS +
    cost([
      ...start,
      ...move,
      ...books,
      ...last,
      ...[...deep, ...alwaysPost].map((sent) => entryPart(sent)),
    ]);

  // Lore never crowds out the last turn, unless that turn alone would take most of what is left.
  const lastTurn = cost(
    historyParts(
      scene,
      Math.max(
        0,
        scene.path.findLastIndex((node) => node.text),
      ),
    ),
  );
  const room = budget - fixed - Math.min(lastTurn, (budget - fixed) / 2);
  const lore = selectLore(step, { wanted, room, rates }, always);
  if (loreOnly) {
    const record = {
      entries: lore.records,
      writes: macroWrites(step),
      tokens: 0,
      budget,
      trimmed: 0,
    };
    const unsent = { messages: [], stableMessages: 0, parts: [], notices: [] };
    return { ...unsent, record, forecast, coming, faults: step.trace.faults };
  }
  const keyed = cost(lore.sent.map((sent) => entryPart(sent)));
  const overBudget = lore.records.flatMap(({ id, reason }) => {
    const entry = index.byId.get(id);
    return reason === 'over budget' && entry?.recall ? [entry] : [];
  });
  const passages = recallLore(step, memory.loreIndex, [...tooLong, ...overBudget], {
    tokens: Math.min(MOST_RECALLED_LORE_TOKENS, wanted, (room - keyed) / 2),
    rates,
  });
  const past = fitPast(step, memory, options, {
    tokens: budget - fixed - keyed - cost(passages.parts),
    rates,
    messages: historyLimit && Math.max(historyLimit - 1, 0.5),
  });

  const inOrder = (list: SentEntry[]): SentEntry[] =>
    list.sort((a, b) => index.inPromptOrder(a.entry, b.entry));
  const placed = inOrder([...deep, ...lore.sent.filter(({ entry }) => entry.section !== 'post')]);
  const written = [
    ...start,
    ...past.summary,
    ...placeByDepth(
      historyParts(scene, past.record.trimmed),
      placed.filter(({ entry }) => entry.depth !== 0),
    ),
    ...passages.parts,
    ...past.recalled,
    ...move,
    ...placed.filter(({ entry }) => entry.depth === 0).map((sent) => entryPart(sent)),
    ...books,
    ...inOrder([...alwaysPost, ...inSection(lore.sent, 'post')]).map((sent) =>
      entryPart(sent, 'post'),
    ),
  ];
  const rewriters = [...(options.standing ?? []), ...rules];
  const parts = [...rewritten(written, step, rewriters), ...last].filter(({ text }) => text.trim());

  const record: PromptRecord = {
    entries: [
      ...lore.records,
      ...tooLong.map(({ id }) => ({ id, reason: 'over budget' as const })),
    ],
    tokens: FRAME_TOKENS + cost(parts),
    budget,
    ...past.record,
  };
  if (macroWrites(step).length) record.writes = macroWrites(step);
  if (passages.count) record.recalledLore = passages.count;
  if (rules.length) record.rules = rules.map(({ id, name }) => name ?? id);
  const text = `The always-on text and your message take about ${fixed} tokens and do not fit in the ${budget} that the prompt may use. They were sent whole, with no history. Choose a model with a larger context.`;
  const notices: Notice[] = fixed > budget ? [{ text, style: 'warning' }] : [];
  return {
    ...assemble(parts),
    speaker: scene.view?.member?.id,
    parts,
    record,
    forecast,
    coming,
    notices,
    faults: step.trace.faults,
    nextTrim: past.nextTrim,
  };
}
