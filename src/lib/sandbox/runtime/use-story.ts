import { memo } from '$lib/base/memo';
import type { StoryApi } from '../api';
import { lackingFunctions, lackingValues } from './lacking';
import { call } from './port';
import { useKnown, type Known } from './store';
import { variablesOf } from './variables';
import { entriesOf, verbs } from './verbs';

/** What worlds from other programs ask about their surroundings. Here the answers never change. */
const SURROUNDINGS = {
  mode: 'session',
  canvasMode: 'custom',
  composerSendKey: 'enter',
  capabilities: {
    canSendMessage: true,
    canPersistSession: true,
    canUseSessionApis: false,
    requiresAuth: false,
  },
  hasEarlierMessages: false,
  loadEarlierMessages: async () => false,
  openModelPicker: () => void call('openPanel', { panel: 'model' }),
};

const NONE: string[] = [];

/** Keeps a result until one of the parts that it reads is replaced, so that effects can depend on it. */
function following<Result>(
  parts: (keyof Known)[],
  compute: (known: Known) => Result,
): (known: Known) => Result {
  let last: { known: Known; result: Result } | undefined;
  return (known) => {
    if (!last || parts.some((part) => known[part] !== last?.known[part]))
      last = { known, result: compute(known) };
    return last.result;
  };
}

const variablesIn = following(['variables', 'pending', 'slotsOn', 'names'], variablesOf);
const entriesIn = following(['allEntries', 'entriesOff'], entriesOf);

const apiOf = memo((known: Known): StoryApi => {
  const {
    names,
    allEntries,
    entriesOff,
    slotsOn,
    draft,
    canReread,
    volumes,
    pending,
    assets,
    choicesClearedAt,
    ...data
  } = known;
  const variables = variablesIn(known);
  const [first] = known.messages;
  const api = {
    ...lackingFunctions,
    ...SURROUNDINGS,
    ...verbs,
    ...data,
    variables,
    globalVariables: variables,
    entries: entriesIn(known),
    pendingChoices:
      choicesClearedAt && choicesClearedAt === known.messages.at(-1)?.id
        ? NONE
        : known.pendingChoices,
    greetingContent: first?.role === 'assistant' ? first.content : '',
  };
  return Object.defineProperties(api, lackingValues);
});

export const useStory = (): StoryApi => apiOf(useKnown());
