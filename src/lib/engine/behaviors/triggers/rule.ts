import type { EachRow } from '../../step/each';
import type { JsonTable } from '$lib/base/json';
import type { GameEvent } from '../../step/events';
import type { Step } from '../../step/step';
import type { TriggerKind, TriggerOf } from '../../world/types';

/** What a behavior's expressions and macros can read of the event that fired it. */
export type Locals = { event: JsonTable; param: JsonTable };

export interface TriggerRule<Kind extends TriggerKind, Awaited extends GameEvent['kind']> {
  /** The one kind of event that can match it. */
  awaits: Awaited;
  /** What `event` holds, for each way in which the event matches. True is a match with no details. */
  match(
    when: TriggerOf<Kind>,
    event: GameEvent & { kind: Awaited },
    step: Step,
    row?: EachRow,
  ): boolean | JsonTable[];
}
