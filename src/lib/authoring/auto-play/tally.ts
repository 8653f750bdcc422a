// Numbers over the turns, for one run or for many.
import type { GameState } from '$lib/engine/state/game-state';
import type { StoryNode } from '$lib/engine/story/node';
import type { World } from '$lib/engine/world/types';
import type { Session } from '$lib/session/session';

export interface Point {
  low: number;
  mean: number;
  high: number;
}

/** By variable id, a point for each turn from the start. */
export type Series = Record<string, Point[]>;

export class Tally {
  private readonly sums = new Map<string, (Point & { runs: number })[]>();

  constructor(world: World) {
    for (const [id, { type }] of Object.entries(world.variables))
      if (type === 'number') this.sums.set(id, []);
  }

  /** One run: its state at the start, and at the end of each turn. */
  add(states: GameState[]): void {
    for (const [id, points] of this.sums) {
      states.forEach(({ variables }, turn) => {
        const value = Number(variables[id]);
        const point = (points[turn] ??= { low: value, mean: 0, high: value, runs: 0 });
        point.low = Math.min(point.low, value);
        point.high = Math.max(point.high, value);
        point.mean += (value - point.mean) / ++point.runs;
      });
    }
  }

  get series(): Series {
    return Object.fromEntries(
      [...this.sums].map(([id, points]) => [
        id,
        points.map(({ low, mean, high }) => ({ low, mean, high })),
      ]),
    );
  }
}

/** A story's numbers. Actions and corrections count towards the turn before them. */
export function seriesOf(session: Session, path: readonly StoryNode[]): Series {
  const states: GameState[] = [];
  for (const { id } of path) {
    const state = session.stateAt(id);
    states[state.turn] = state;
  }
  const tally = new Tally(session.snapshot.world);
  tally.add(states);
  return tally.series;
}
