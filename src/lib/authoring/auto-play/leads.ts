// The places from which a scout may go on: for each thing that has happened, the run that was best off there.
import { memo } from '$lib/base/memo';
import type { Dice } from '$lib/engine/expression/dice';
import type { World } from '$lib/engine/world/types';
import { healthOf } from './health';
import type { Moment, Run } from './run';

interface Lead {
  run: Run;
  steps: number;
  /** Grows with how much had happened by then, and with the health that was left. */
  promise: number;
  followed: number;
}

const MOST_LEADS = 1000;
/** Full health counts for as much as this many things having happened. */
const HEALTH_WORTH = 3;

/** What the world's own rules did, less the amounts. */
const eventsOf = memo(({ trace: { fired, rulings = [], writes } }: Moment): string[] => [
  ...fired.map(({ id }) => `fired ${id}`),
  ...rulings.flatMap(({ action, outcome }) =>
    outcome === 'refused' || outcome === 'failed' ? [] : `did ${action}`,
  ),
  ...writes.flatMap(({ moved, source, variable, path, value, to = value }) =>
    moved && source === 'behavior'
      ? JSON.stringify([variable, path, typeof to === 'number' ? to === 0 : to])
      : [],
  ),
]);

export class Leads {
  private readonly byEvent = new Map<string, Lead>();

  constructor(private readonly world: World) {}

  /** `recordsIn` names what no run had come to before a moment. */
  add(run: Run, recordsIn: (moment: Moment) => string[]): void {
    const happened = new Set<string>();
    const start = run.moments[0]?.state ?? run.state;
    for (const moment of run.moments) {
      // A room that is entered again, now with the key, is a new lead.
      const events = eventsOf(moment);
      for (const event of events) happened.add(event);
      const records = recordsIn(moment);
      if (!events.length && !records.length) continue;
      const { state, steps } = moment;
      const promise = 1 + happened.size + HEALTH_WORTH * healthOf(this.world, start, state);
      const isBetter = (event: string): boolean =>
        promise >
        (this.byEvent.get(event)?.promise ?? (this.byEvent.size < MOST_LEADS ? 0 : Infinity));
      for (const event of [...events.filter(isBetter), ...records])
        this.byEvent.set(event, {
          run,
          steps: state.ending ? steps - 1 : steps,
          promise,
          followed: 0,
        });
    }
  }

  /** Mostly one that is far along and has seldom been followed, or else one of the `wanted`. */
  pick(dice: Dice, wanted: string[]): Lead | undefined {
    const aimed = dice.chance(50) ? wanted.flatMap((event) => this.byEvent.get(event) ?? []) : [];
    const lead = dice.pick(
      aimed.length ? aimed : [...this.byEvent.values()],
      ({ promise, steps, followed }) =>
        (aimed.length ? 1 : promise ** 4 * (steps + 2)) / (followed + 1) ** 2,
    );
    if (lead) lead.followed++;
    return lead;
  }
}
