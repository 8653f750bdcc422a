// A ruling as the narrator reads it.
import { printValue, type JsonTable } from '$lib/base/json';
import { shorten } from '$lib/base/text';
import { actionName } from '../behaviors/actions';
import type { Ending } from '../state/game-state';
import type { Step } from '../step/step';
import { isReply, isTurn, type StoryNode } from '../story/node';
import type { Ruling } from '../story/ruling';
import { emptyTrace, type Trace } from '../story/trace';
import { rollWords } from './words';

const LONGEST_PARAM = 120;

const VERDICTS: Record<Ruling['outcome'], string> = {
  done: 'done. It happens.',
  passed: 'passed. It succeeds.',
  failed: 'failed. The player tries, and does not succeed.',
  refused: 'refused. It does not happen, and nothing changes.',
};

export function endingWords({ unseen }: Step, { name, text }: Ending): string {
  const [title, words] = [name, text].map((part) => (part && !unseen?.has(part) ? part : ''));
  return [title && `“${title}”.`, words].filter(Boolean).join(' ');
}

export function tellRuling(
  step: Step,
  {
    action,
    params,
    outcome,
    reason,
    ...roll
  }: Pick<Ruling, 'action' | 'outcome' | 'reason' | 'roll' | 'against'> & { params: JsonTable },
  ending?: Ending,
): string {
  const details = Object.entries(params).map(
    ([id, value]) => `${id}: ${shorten(printValue(value), LONGEST_PARAM)}`,
  );
  const rolled = rollWords(roll);
  return [
    `${actionName(step.world, action)}${details.length ? ` (${details.join(', ')})` : ''}: ${VERDICTS[outcome]}`,
    rolled && `${roll.roll === undefined ? 'The roll was' : 'Roll:'} ${rolled}.`,
    reason && `Reason: ${reason}`,
    ending && `This ends the story: ${endingWords(step, ending)}`,
  ]
    .filter(Boolean)
    .join(' ')
    .replace(/\s+/g, ' ');
}

/** The buttons, ticks and corrections that came after the last reply. */
export const nodesSinceReply = (path: readonly StoryNode[]): StoryNode[] =>
  path.slice(Math.max(1, path.findLastIndex(isReply) + 1));

/** A turn's rulings bind each who answers in it. Their reasons and changes were for the first alone. */
function rulingsOfTurn(step: Step): Trace {
  const { path } = step.scene;
  const first = path.findLastIndex(isTurn);
  const rulings = [...nodesSinceReply(path.slice(0, first)), ...path.slice(first, first + 1)]
    .flatMap(({ trace }) => trace.rulings ?? [])
    .map((ruling): Ruling => {
      const { action, params = {}, outcome } = ruling;
      return { ...ruling, told: tellRuling(step, { action, params, outcome }), writes: [0, 0] };
    });
  return { ...emptyTrace(), rulings };
}

/** The traces of all that the speaker has not yet told of, this reply's own last. */
export const untoldTraces = (step: Step): Trace[] => [
  ...(step.scene.follows ? [rulingsOfTurn(step)] : []),
  ...nodesSinceReply(step.scene.path).map((node) => node.trace),
  step.trace,
];
