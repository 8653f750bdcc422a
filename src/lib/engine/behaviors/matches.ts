import type { JsonTable } from '$lib/base/json';
import { rowLocals } from '../expression/rows';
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
    locals: Object.assign({ event: details, param }, rowLocals(row)),
    row,
  });
  // What a batch has changed is asked of each row alone.
  if (event.kind === 'batch' && kindAwaited(when) === 'batch')
    return eachRow(step, each, {}).flatMap((row) =>
      matchTrigger(step, when, event, row).map((locals) => forRow(locals, row)),
    );
  return matchTrigger(step, when, event).flatMap((locals) =>
    eachRow(step, each, locals).map((row) => forRow(locals, row)),
  );
}
