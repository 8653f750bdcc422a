// What the engine has decided, and what it knows is coming.
import type { Forecast } from '../actions/forecast';
import { endingWords, untoldTraces } from '../actions/told';
import type { Step } from '../step/step';
import type { PromptPart } from '../story/prompt-part';
import type { Tag } from '../story/tags';
import {
  causeWords,
  changeLine,
  changeWords,
  isNews,
  listsValues,
  MOST_CHANGES,
  targetOf,
} from './changes';

const MOST_RULINGS = 20;
const MOST_NOTICES = 8;

const RULINGS_HEAD =
  'The engine has settled these actions of the player. Tell each as it came out. Their changes are in the state already, so write no directive for them.';
const COMING_HEAD =
  'The engine will bring this about as your reply ends. Let the story show it, and write no directive for it.';
const LAST_REPLY =
  'Bring the story to that ending in this reply. Ask nothing, and offer no next move.';

function rulingLines(step: Step): string[] {
  const rulings = untoldTraces(step).flatMap(({ rulings = [], writes }) =>
    rulings.map(({ told, writes: range }) => {
      const changes = writes.slice(...range).filter((write) => isNews(step, write));
      return [
        `- ${told}`,
        ...changes.slice(0, MOST_CHANGES).map((write) => `  ${changeWords(step, write)}`),
      ].join('\n');
    }),
  );
  return rulings.slice(-MOST_RULINGS);
}

export function comingLines(
  step: Step,
  { changes, drifting, notices, ending }: Forecast,
): string[] {
  const drifts = drifting.map((write) => {
    const { from, to } = write;
    const way =
      typeof from === 'number' && typeof to === 'number' ? (to > from ? 'rise' : 'fall') : 'change';
    return `${targetOf(write)} will ${way} by itself (${causeWords(step, write)})`;
  });
  const values = [...changes.map((write) => changeLine(step, write)), ...new Set(drifts)];
  return [
    ...(listsValues(step) ? values.slice(0, MOST_CHANGES) : []),
    ...notices.slice(0, MOST_NOTICES).map((text) => `The player will be told: ${text}`),
    ...(ending
      ? [
          `Unless your reply averts it, the story ends now: ${ending.words} If it is not averted: ${LAST_REPLY}`,
        ]
      : []),
  ];
}

function endingLines(step: Step): string[] {
  const { state, trace } = step;
  if (!state.ending) return [];
  if (untoldTraces(step).some(({ ending }) => ending)) {
    const isRuled = untoldTraces(step).some(({ rulings }) => rulings?.some(({ ending }) => ending));
    const words = trace.ending ? endingWords(step, trace.ending) : `“${state.ending.name}”.`;
    return [`The story has just ended${isRuled ? ', as ruled.' : `: ${words}`} ${LAST_REPLY}`];
  }
  return [
    `The story has ended: “${state.ending.name}”. The player goes on past its end. What ended it stays true.`,
  ];
}

export function verdictParts(step: Step, coming: string[]): PromptPart[] {
  const part = (
    origin: PromptPart['origin'],
    tag: Tag,
    lines: string[],
    head?: string,
  ): PromptPart[] =>
    lines.length
      ? [{ origin, role: 'user', tag, text: (head ? [head, ...lines] : lines).join('\n') }]
      : [];
  return [
    ...part('ruling', 'ruling', rulingLines(step), RULINGS_HEAD),
    ...part('forecast', 'coming', coming, COMING_HEAD),
    ...part('ruling', 'story-ending', endingLines(step)),
  ];
}
