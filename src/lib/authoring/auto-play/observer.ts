import { own } from '$lib/base/json';
import type { GameState } from '$lib/engine/state/game-state';
import type { Write } from '$lib/engine/state/operation';
import type { Script, World } from '$lib/engine/world/types';
import { Coverage } from './reach';
import type { Moment, Run } from './run';
import { Tally } from './tally';
import { ActionTally } from './odds';

/** Something that happened: how often, and the shortest run that shows it. */
interface Sighting<About> {
  count: number;
  /** The sum of the turns that it happened on. */
  turnSum: number;
  about: About;
  script: Script;
}

class Sightings<About> extends Map<string, Sighting<About>> {
  note(key: string, about: About, run: Run, { steps, state }: Moment): void {
    const old = this.get(key);
    const isShortest = !old || steps < old.script.steps.length;
    this.set(key, {
      ...(isShortest ? { about, script: run.scriptUpTo(steps) } : old),
      count: (old?.count ?? 0) + 1,
      turnSum: (old?.turnSum ?? 0) + state.turn,
    });
  }
}

export const FEW_TURNS = 5;

/** Sums up runs as they end, so that thousands of them need not be kept. */
export class Observer {
  runs = 0;
  turns = 0;
  /** The first of the longest runs. It shows what never happened. */
  sample?: Run;
  readonly tally: Tally;
  readonly reach: Coverage;
  readonly actions: ActionTally;
  /** How many writes each variable was asked for. */
  readonly asked = new Map<string, number>();
  readonly adjusted = new Sightings<Write>();
  readonly refused = new Sightings<Write>();
  readonly earlyLimits = new Sightings<{ id: string; limit: number }>();
  readonly faults = new Sightings<string>();
  readonly endings = new Sightings<string>();

  constructor(
    readonly world: World,
    /** Without one, the directives are ours, and their fate says nothing about the world. */
    private readonly options: { hasNarrator: boolean },
  ) {
    this.tally = new Tally(world);
    this.reach = new Coverage(world);
    this.actions = new ActionTally(world);
  }

  add(run: Run): void {
    const states: GameState[] = [];
    for (const moment of run.moments) {
      const { trace, state } = moment;
      states[state.turn] = state;
      for (const write of trace.writes) this.addWrite(write, run, moment);
      for (const ruling of trace.rulings ?? []) this.actions.add(ruling);
      for (const fault of trace.faults) this.faults.note(fault, fault, run, moment);
      if (trace.ending) this.endings.note(trace.ending.name, trace.ending.name, run, moment);
    }
    this.reach.add(run);
    this.addEarlyLimits(run);
    this.tally.add(states);
    const { turn } = run.state;
    if (turn > (this.sample?.state.turn ?? -1)) this.sample = run;
    this.runs++;
    this.turns += turn;
  }

  private addWrite(write: Write, run: Run, moment: Moment): void {
    const { variable: id, source, outcome } = write;
    // A formula leans on its range by design.
    if (source === 'formula' && outcome !== 'refused') return;
    if (source === 'directive' && !this.options.hasNarrator) return;
    // A blow that fells a foe overshoots by design.
    if (write.path.length && write.held === 'min') return;
    this.asked.set(id, (this.asked.get(id) ?? 0) + 1);
    if (outcome !== 'applied') this[outcome].note(id, write, run, moment);
  }

  private addEarlyLimits(run: Run): void {
    const early = run.moments.filter(({ state }) => state.turn <= FEW_TURNS);
    for (const [id, { type, min, max }] of Object.entries(this.world.variables)) {
      const start = own(early[0]?.state.variables ?? {}, id);
      if (type !== 'number' || typeof start !== 'number') continue;
      for (const limit of [min, max]) {
        if (typeof limit !== 'number' || limit === start) continue;
        const moment = early.find(({ state }) => state.variables[id] === limit);
        if (moment) this.earlyLimits.note(`${id} ${limit}`, { id, limit }, run, moment);
      }
    }
  }
}
