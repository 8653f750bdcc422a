// Where a reply's prose and the books have parted.
import { readNumber } from '$lib/base/read-value';
import { deedOf, deedsDone, isAmong } from '../actions/deeds';
import type { Forecast } from '../actions/forecast';
import { isHiddenFrom, nameOfWritten } from '../actions/reasons';
import { untoldTraces } from '../actions/told';
import { oneLine, targetOf } from '../prompt/changes';
import { showValue } from '../state/words';
import type { Step } from '../step/step';
import type { Deed } from '../story/ruling';
import type { Trace } from '../story/trace';
import { valueAt, type Judged } from './apply-reply';

const MOST_LINES = 8;
const LONGEST_QUOTE = 160;

interface Falsehood {
  judged: Judged;
  plain: string;
  fact: string;
}

/** All that the rules did, or were said to be about to do, since the last reply. */
function trueDeeds(end: Step, { changes }: Forecast): Deed[] {
  const writes = untoldTraces(end).flatMap((trace) => trace.writes);
  const byRules = writes.filter(
    ({ moved, source }) => moved && source !== 'directive' && source !== 'tracking',
  );
  return [...byRules, ...changes].flatMap(deedsDone);
}

function shortfall(turn: Step, judged: Judged): Falsehood {
  const { operation, write, isUnpaid } = judged;
  const { op, value } = deedOf(operation);
  const had = readNumber(isUnpaid ? valueAt(turn, operation) : write.from) ?? 0;
  const amount = op === 'add' ? -Number(value) : op === 'set' ? had - Number(value) : NaN;
  const name = nameOfWritten(turn.world, write);
  const takes =
    amount > had
      ? `takes ${showValue(amount)} ${name}, but there ${isUnpaid ? 'is' : 'was'} only ${showValue(had)}`
      : `takes more ${name} than can be paid`;
  return {
    judged,
    plain: `The reply ${takes}.${isUnpaid ? ' Nothing was paid, and nothing was gained.' : ''}`,
    fact: `${targetOf(write)} is ${had}. The reply ${takes}, so it cannot be paid, and nothing is had for it.`,
  };
}

function refusal(turn: Step, judged: Judged): Falsehood {
  const { write, isDenied } = judged;
  const name = nameOfWritten(turn.world, write);
  const isReadOnly = /only read it|formula/.test(write.reason ?? '');
  const why = isReadOnly ? 'only the game’s rules change it' : write.reason;
  return {
    judged,
    plain: `${name} did not change as the reply tells: ${why}.`,
    fact: `${oneLine(write.text, LONGEST_QUOTE)} does not happen: ${isDenied ? 'the ruling says otherwise' : why}.`,
  };
}

/** The false parts of a telling, for the player and for a retelling. Nothing if it is true. */
export function falsehoodsOf(
  turn: Step,
  end: Step,
  all: Judged[],
  forecast: Forecast,
): Pick<Trace, 'untrue' | 'facts'> {
  // To the narrator, what is hidden from it does not exist.
  const judged = all.filter(({ write }) => !isHiddenFrom('model', turn, write));
  const refused = judged.filter(
    ({ operation, write, isDenied, isUnpaid, isIdle }) =>
      write.outcome === 'refused' &&
      !write.refusal &&
      !operation.fault &&
      !isUnpaid &&
      !isIdle &&
      (operation.source === 'directive' || isDenied),
  );
  const known = refused.length ? trueDeeds(end, forecast) : [];
  const isTrue = ({ operation, isDenied }: Judged): boolean => {
    const present = [turn, end].map((step) =>
      deedOf({ ...operation, op: 'set', value: valueAt(step, operation) }),
    );
    return !isDenied && isAmong([...known, ...present], deedOf(operation));
  };
  const gains = judged.some(
    ({ operation, write }) => write.moved && deedOf(operation).op === 'push',
  );
  const isTrade = gains && !end.trace.ending;
  const found = [
    ...judged
      .filter(({ isUnpaid, write }) => isUnpaid || (isTrade && write.held === 'min'))
      .map((each) => shortfall(turn, each)),
    ...refused.filter((each) => !isTrue(each)).map((each) => refusal(turn, each)),
  ].slice(0, MOST_LINES);
  if (!found.length) return {};
  const untrue = found.map(({ judged: { write }, plain }) =>
    isHiddenFrom('player', turn, write) ? 'Something did not happen as the reply tells it.' : plain,
  );
  return { untrue: [...new Set(untrue)], facts: [...new Set(found.map(({ fact }) => fact))] };
}
