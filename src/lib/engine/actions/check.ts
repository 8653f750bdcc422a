import { equal, type JsonTable } from '$lib/base/json';
import { Dice } from '../expression/dice';
import { evaluate } from '../expression/evaluate';
import { quote } from '../expression/values';
import type { Reader } from '../state/view';
import { idsReadBy } from '../step/formulas';
import { hidesAnythingFrom, openLocals, seenBy } from '../step/seen';
import type { Step } from '../step/step';
import type { Die, Ruling } from '../story/ruling';
import type { Check } from '../world/types';

const MOST_DICE_SHOWN = 12;

export interface Cast {
  isPassed: boolean;
  /** The numbers that each reader may know. */
  shown: Record<Reader, Pick<Ruling, 'roll' | 'against' | 'dice'>>;
}

/** Whether a reader could work an expression out from what they see. */
export function isKnownTo(reader: Reader, step: Step, source: string, locals: JsonTable): boolean {
  if (!hidesAnythingFrom(reader, step)) return true;
  const [real, seen] = [
    step.scope(locals),
    seenBy(reader, step, idsReadBy(step.world, source)).scope(openLocals(reader, step, locals)),
  ].map((scope) => {
    const dice = new Dice('');
    return evaluate(source, { ...scope, dice: () => dice }).value;
  });
  return seen !== undefined && equal(real, seen);
}

/** Undefined, with a fault, if either side is no number. */
export function rollCheck(step: Step, check: Check, locals: JsonTable): Cast | undefined {
  // One stream for every check, so that another reading of a move cannot fish for a better die.
  const scope = { ...step.scope(locals), dice: () => step.dice('check') };
  const sideOf = (source: string): { total: number; dice: Die[] } | undefined => {
    const before = step.faces.length;
    const { value, error } = evaluate(source, scope);
    if (typeof value === 'number') return { total: value, dice: step.faces.slice(before) };
    step.fault(`${source}: ${error ?? `${quote(value)} is not a number.`}`);
    return undefined;
  };
  const [roll, against] = [sideOf(check.roll), sideOf(check.against)];
  if (!roll || !against) return undefined;
  const shownTo = (reader: Reader): Cast['shown'][Reader] => ({
    ...(isKnownTo(reader, step, check.roll, locals) && { roll: roll.total }),
    ...(isKnownTo(reader, step, check.against, locals) && { against: against.total }),
    ...(roll.dice.length > 0 && roll.dice.length <= MOST_DICE_SHOWN && { dice: roll.dice }),
  });
  return {
    isPassed: roll.total >= against.total,
    shown: { model: shownTo('model'), player: shownTo('player') },
  };
}
