import type { Model } from './model';

export const DEFAULT_PROMPT_BUDGET = 32_000;

/** A model that gives a reply written beforehand: for scripts, tests and typed playtests. */
export function scriptedModel(reply: string, promptBudget = DEFAULT_PROMPT_BUDGET): Model {
  return {
    id: 'scripted',
    promptBudget,
    async *stream() {
      yield { type: 'text', text: reply };
      yield { type: 'finish', reason: 'stop' };
    },
  };
}
