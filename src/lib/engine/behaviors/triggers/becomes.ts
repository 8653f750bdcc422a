import { holds } from '../../expression/evaluate';
import { scopeOf } from '../../state/scope';
import { rowLocals } from '../../expression/rows';
import { findEachRow } from '../../step/each';
import type { TriggerRule } from './rule';

export const becomes: TriggerRule<'becomes', 'batch'> = {
  awaits: 'batch',
  match(when, { before }, step, row) {
    if (!step.holds(when.becomes, step.scope(row && rowLocals(row)))) return false;
    const old = row?.home ? findEachRow(before, row) : row;
    // Of a row that was not there, nothing was true.
    if (row && !old) return true;
    const locals = row && old && rowLocals({ id: row.id, value: old.value });
    return !holds(when.becomes, scopeOf(step.world, before, locals));
  },
};
