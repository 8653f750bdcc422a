// Rulings and caps as the player reads them.
import { isTable, own } from '$lib/base/json';
import { actionName } from '../behaviors/actions';
import type { Write } from '../state/operation';
import { rowsTarget } from '../state/view';
import { showValue } from '../state/words';
import type { Ruling } from '../story/ruling';
import type { Check, World } from '../world/types';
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

/** `11 − 1 = `, where a roll is dice with something added, so that the die and the total agree. */
function sumWords({ roll, dice = [] }: Ruling, check?: Check): string {
  const count = /^\s*(\d*)d\d+\s*[+-]/.exec(check?.roll ?? '')?.[1];
  const faces = dice.reduce((sum, { face }) => sum + face, 0);
  if (count === undefined || Number(count || 1) !== dice.length) return '';
  if (roll === undefined || roll === faces) return '';
  return `${faces} ${roll < faces ? '−' : '+'} ${showValue(Math.abs(roll - faces))} = `;
}

/** A row goes by the name that its world gives it. */
function choiceWords(world: World, from: string | undefined, value: string): string {
  const rows = from && own(world.variables, rowsTarget(world, from)?.id ?? '')?.start;
  const row = isTable(rows) ? own(rows, value) : undefined;
  return isTable(row) && typeof row.name === 'string' ? row.name : value.replaceAll('_', ' ');
}

/** The deed is `Buy: sword`, and the result `7 against 15: failed` or a refusal's reason. */
export function rulingWords(world: World, ruling: Ruling): { deed: string; result: string } {
  const { action, params, outcome, reason = '' } = ruling;
  const { params: declared = {}, check } = findAction(world, action) ?? {};
  const details = Object.entries(declared).flatMap(
    ([id, { name = variableName(id), start, from }]) => {
      const value = params[id];
      const isInResult = ruling.against !== undefined && check?.against.trim() === `param.${id}`;
      if (value === undefined || isInResult) return [];
      if (typeof value === 'string') return choiceWords(world, from, value);
      return value === start ? [] : `${name.toLowerCase()} ${showValue(value)}`;
    },
  );
  return {
    deed: [actionName(world, action), details.join(', ')].filter(Boolean).join(': '),
    result:
      outcome === 'refused'
        ? reason
        : [sumWords(ruling, check) + rollWords(ruling), outcome].filter(Boolean).join(': '),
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
