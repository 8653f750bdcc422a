// Rulings and caps as the player reads them.
import { actionName } from '../behaviors/actions';
import type { Write } from '../state/operation';
import { showValue } from '../state/words';
import type { Ruling } from '../story/ruling';
import type { World } from '../world/types';
import { findAction } from './find';
import { variableName } from '../state/targets';

/** `7 against 15`, or as much of that as may be known. */
export function rollWords({ roll, against }: Pick<Ruling, 'roll' | 'against'>): string {
  return [
    roll !== undefined && showValue(roll),
    against !== undefined && `against ${showValue(against)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The deed is `Buy: sword`, and the result `7 against 15: failed` or a refusal's reason. */
export function rulingWords(world: World, ruling: Ruling): { deed: string; result: string } {
  const { action, params, outcome, reason = '' } = ruling;
  const { params: declared = {}, check } = findAction(world, action) ?? {};
  const details = Object.entries(declared).flatMap(([id, { name = variableName(id), start }]) => {
    const value = params[id];
    const isInResult = ruling.against !== undefined && check?.against.trim() === `param.${id}`;
    if (value === undefined || isInResult) return [];
    if (typeof value === 'string') return value;
    return value === start ? [] : `${name.toLowerCase()} ${showValue(value)}`;
  });
  return {
    deed: [actionName(world, action), details.join(', ')].filter(Boolean).join(': '),
    result:
      outcome === 'refused' ? reason : [rollWords(ruling), outcome].filter(Boolean).join(': '),
  };
}

/** What was asked of a number that was held back, for its chip. */
export function heldWords({ held, asked, from, to }: Write): string | undefined {
  if (!held || asked === undefined || typeof from !== 'number') return undefined;
  const signed = (change: number): string =>
    `${change < 0 ? '−' : '+'}${showValue(Math.abs(change))}`;
  const limit = held === 'cap' ? 'that is too much for one turn' : `it stops at ${showValue(to)}`;
  return `${signed(asked - from)} asked; ${limit}`;
}
