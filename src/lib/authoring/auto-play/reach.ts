import { partKey, partsOf } from '../parts/parts';
import { isEntryOn } from '$lib/engine/lore/eligibility';
import { entryIndex } from '$lib/engine/lore/entry-index';
import type { Entry, Script, World } from '$lib/engine/world/types';
import { reachedBy } from '../tests/world-tests';
import type { Moment, Run } from './run';

const SOUGHT = ['variable', 'behavior', 'entry'];

/** How far into a world any run has got. */
export class Reach {
  /** By item key: the variables yet to move, the behaviors yet to fire, the entries yet to be sent. */
  readonly missing: Set<string>;
  /** The entries that matched, sent or not. */
  readonly matched = new Set<string>();
  /** The lowest and highest that each number has been, if only in the middle of a turn. */
  readonly spans = new Map<string, { low: number; high: number }>();
  /** Runs cut where they broke new ground, by the ground that they broke. */
  readonly leads = new Map<string, Script>();
  /** Traces do not list always-on entries. */
  private readonly waiting: Set<Entry>;

  constructor(private readonly world: World) {
    this.missing = new Set(
      partsOf(world)
        .filter(({ kind }) => SOUGHT.includes(kind))
        .map(partKey),
    );
    this.waiting = new Set(entryIndex(world.entries).alwaysOn);
  }

  add(run: Run): void {
    for (const moment of run.moments) {
      for (const ground of this.newGround(moment))
        this.leads.set(ground, run.scriptUpTo(moment.steps));
    }
  }

  private newGround({ trace, state, steps }: Moment): string[] {
    for (const { id } of trace.prompt?.entries ?? []) this.matched.add(id);
    for (const entry of this.waiting) {
      if (isEntryOn(this.world, state, entry) && this.waiting.delete(entry))
        this.missing.delete(partKey({ kind: 'entry', id: entry.id }));
    }
    const ground = reachedBy(trace)
      .filter((ref) => this.missing.delete(partKey(ref)) && ref.kind === 'behavior')
      .map(partKey);
    if (!steps) {
      for (const [id, start] of Object.entries(state.variables))
        if (typeof start === 'number') this.widen(id, start);
      return ground;
    }
    for (const { variable: id, moved, path, to } of trace.writes) {
      if (!moved) continue;
      const key = partKey({ kind: 'variable', id });
      const end = !path.length && typeof to === 'number' && this.widen(id, to);
      if (this.missing.delete(key) || end) ground.push(`${key} ${end}`);
    }
    return ground;
  }

  /** Which end of its span a number has moved, if either. */
  private widen(id: string, value: number): 'low' | 'high' | undefined {
    const { low = value, high = value } = this.spans.get(id) ?? {};
    this.spans.set(id, { low: Math.min(low, value), high: Math.max(high, value) });
    if (value < low) return 'low';
    return value > high ? 'high' : undefined;
  }
}
