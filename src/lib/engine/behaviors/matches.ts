import type { JsonTable } from '$lib/base/json';
import { eachRow, type EachRow } from '../step/each';
import type { GameEvent } from '../step/events';
import type { Step } from '../step/step';
import type { Behavior } from '../world/types';
import type { Locals } from './triggers/rule';
import { kindAwaited, matchTrigger } from './triggers/table';

export interface Match {
  locals: Locals & JsonTable;
  row?: EachRow;
}

/** Each way in which an event is what a behavior waits for, row by row if it has `each`. */
export function matchesOf(step: Step, { when, each }: Behavior, event: GameEvent): Match[] {
  if (each === undefined) return matchTrigger(step, when, event).map((locals) => ({ locals }));
  const forRow = ({ event: details, param }: Locals, row: EachRow): Match => ({
    locals: { event: details, param, it: row.value, 'it.id': row.id },
    row,
  });
  const matches: Match[] = [];
  // What a batch has changed is asked of each row alone.
  if (event.kind === 'batch' && kindAwaited(when) === 'batch') {
    for (const row of eachRow(step, each, {}))
      for (const locals of matchTrigger(step, when, event, row)) matches.push(forRow(locals, row));
  } else {
    for (const locals of matchTrigger(step, when, event))
      for (const row of eachRow(step, each, locals)) matches.push(forRow(locals, row));
  }
  return matches;
}
