// Chooses as a curious player would. Even odds would flee every fight and never get past the second room.
import { modelCanWrite } from '$lib/engine/state/access';
import type { Dice } from '$lib/engine/expression/dice';
import { Step } from '$lib/engine/step/step';
import type { Choice, World } from '$lib/engine/world/types';
import { isBarred, waysOf } from './attempts';
import { healthOf } from './health';
import type { Run } from './run';

/** What each attempt has done in all the runs so far: its sum of health, and whether it ends a story. */
export type Experience = Map<string, { healing: number; ends: boolean }>;

/** Players differ: a run keeps one of these percent chances of keeping at what it has begun. */
const PERSISTENCE = [40, 80, 95];
const CAREFUL_PERCENT = 75;
const [HURT, WELL] = [0.5, 0.7];

const keyOf = ({ action, params, say }: Pick<Choice, 'action' | 'params' | 'say'>): string =>
  JSON.stringify([action, params ?? {}, action ? '' : say]);

export class Chooser {
  private readonly world: World;
  /** How often each attempt was made in each situation. */
  private readonly tried = new Map<string, number>();
  /** Such as the room: the texts that only the world's rules change. */
  private readonly places: string[];
  private readonly persistence: number;
  private readonly isCareful: boolean;
  private unfinished?: string;

  constructor(
    private readonly run: Run,
    private readonly dice: Dice,
    private readonly experience: Experience,
  ) {
    this.world = run.session.snapshot.world;
    this.places = Object.entries(this.world.variables).flatMap(([id, variable]) =>
      variable.type === 'string' && !modelCanWrite(variable) ? id : [],
    );
    this.persistence = dice.pick(PERSISTENCE) ?? 0;
    this.isCareful = dice.chance(CAREFUL_PERCENT);
    run.moments.forEach(({ trace }, i) => {
      for (const ruling of trace.rulings ?? []) this.count(this.situation(i - 1) + keyOf(ruling));
    });
  }

  /** One of those on offer, with its parameters, that the world's rules allow. */
  choose(offered: (step: Step) => Choice[]): Choice | undefined {
    const { run, dice, world } = this;
    const step = new Step({ world, path: [], now: 0 }, run.state);
    const [situation, health] = [this.situation(), this.health];
    const isKeptAt = dice.chance(this.persistence);
    const options = new Set(
      offered(step).flatMap((press) =>
        waysOf(step, press, dice).map((way, _, ways) => {
          const key = keyOf(way);
          const novelty = 1 / (1 + (this.tried.get(situation + key) ?? 0)) ** 2 / Math.sqrt(ways.length);
          return { way, weight: isKeptAt && key === this.unfinished ? 100 : novelty * this.prudence(key, health) };
        }),
      ),
    );
    for (;;) {
      const option = dice.pick([...options], ({ weight }) => weight);
      if (!option || !isBarred(step, option.way)) return option?.way;
      options.delete(option);
    }
  }

  /** Plays a choice, and learns from what comes of it. */
  async take(choice: Choice, play: () => Promise<void>): Promise<void> {
    const { run, experience } = this;
    const [key, before, from] = [keyOf(choice), this.health, run.moments.length];
    this.count(this.situation() + key);
    await play();
    const { health } = this;
    const { healing = 0, ends = false } = experience.get(key) ?? {};
    experience.set(key, { healing: healing + health - before, ends: ends || (Boolean(run.state.ending) && health > 0) });
    const traces = run.moments.slice(from).map(({ trace }) => trace);
    const isWorkedAt = traces.some(
      ({ rulings = [], writes }) =>
        rulings.some(({ outcome }) => outcome === 'failed') ||
        writes.some(({ by, path, from: old, to }) => by === choice.action && path.length > 1 && Number(to) < Number(old)),
    );
    // A draught in the middle of a fight does not end the fight.
    if (isWorkedAt || health <= before) this.unfinished = isWorkedAt ? key : undefined;
  }

  private prudence(key: string, health: number): number {
    const { healing = 0, ends } = this.experience.get(key) ?? {};
    if (!this.isCareful) return 1;
    if (ends) return 0.2;
    if (healing <= 0) return 1;
    return health < HURT ? 10_000 : health > WELL ? 0.1 : 1;
  }

  private get health(): number {
    return healthOf(this.world, this.run.moments[0]?.state ?? this.run.state, this.run.state);
  }

  private situation(moment = -1): string {
    const { variables } = this.run.moments.at(moment)?.state ?? this.run.state;
    return this.places.map((id) => variables[id]).join('\n');
  }

  private count(key: string): void {
    this.tried.set(key, (this.tried.get(key) ?? 0) + 1);
  }
}
