// Chooses as a curious player would. Even odds would flee every fight and never get past the second room.
import { modelCanWrite } from '$lib/engine/state/access';
import type { Dice } from '$lib/engine/expression/dice';
import { Step } from '$lib/engine/step/step';
import type { Choice, World } from '$lib/engine/world/types';
import { isBarred, waysOf } from './attempts';
import { healthOf } from './health';
import type { Run } from './run';
import { findAction } from '$lib/engine/actions/find';

/** What each attempt has done in all the runs so far: its sum of health, whether it ends a story, and whether it does anything. */
export type Experience = Map<string, { healing: number; ends: boolean; matters: boolean }>;

/** Players differ: a run keeps one of these percent chances of keeping at what it has begun. */
const PERSISTENCE = [40, 80, 95];
const NEW_FAVOURITE_PERCENT = 8;
const CAREFUL_PERCENT = 75;
const [HURT, WELL] = [0.5, 0.7];

/** The written-out options of a check, such as a stat and a difficulty, are ways of trying one thing. */
function keyOf(
  world: World,
  { action, params = {}, say }: Pick<Choice, 'action' | 'params' | 'say'>,
): string {
  const { check, params: declared } = findAction(world, action ?? '') ?? {};
  const aims = Object.entries(params).filter(
    ([id]) =>
      !(declared?.[id]?.options && `${check?.roll} ${check?.against}`.includes(`param.${id}`)),
  );
  return JSON.stringify([action, aims, action ? '' : say]);
}

export class Chooser {
  private readonly world: World;
  /** How often each attempt was made in each situation. */
  private readonly tried = new Map<string, number>();
  /** Such as the room: the texts that only the world's rules change. */
  private readonly places: string[];
  private readonly persistence: number;
  private readonly isCareful: boolean;
  /** Some players do one thing whenever they can. */
  private favourite?: string;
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
      for (const ruling of trace.rulings ?? []) this.count(keyOf(this.world, ruling), i - 1);
    });
  }

  /** One of those on offer, with its parameters, that the world's rules allow. */
  choose(offered: (step: Step) => Choice[]): Choice | undefined {
    const { run, dice, world } = this;
    const step = new Step({ world, path: [], now: 0 }, run.state);
    const [situation, health] = [this.situation(), this.health];
    const isKeptAt = dice.chance(this.persistence);
    const presses = offered(step);
    if (presses.length && dice.chance(NEW_FAVOURITE_PERCENT))
      this.favourite = dice.pick(
        presses.filter(({ action = '' }) => !findAction(world, action)?.params),
      )?.action;
    const options = new Set(
      presses.flatMap((press) =>
        waysOf(step, press, dice).map((way, _, ways) => {
          const key = keyOf(world, way);
          const isFavourite = this.favourite !== undefined && way.action === this.favourite;
          const [here = 0, anywhere = 0] =
            isFavourite && dice.chance(50)
              ? []
              : [situation + key, key].map((it) => this.tried.get(it));
          // A choice such as a door is also less new for having been made elsewhere.
          const novelty =
            1 / ((1 + here) * (way.params ? 1 + anywhere : 1)) ** 3 / Math.sqrt(ways.length);
          return {
            way,
            weight:
              isKeptAt && key === this.unfinished ? 100 : novelty * this.prudence(key, health),
          };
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
    const [key, before, from] = [keyOf(this.world, choice), this.health, run.moments.length];
    this.count(key);
    await play();
    const { health } = this;
    const traces = run.moments.slice(from).map(({ trace }) => trace);
    const { healing = 0, ends = false, matters = false } = experience.get(key) ?? {};
    const hasMoved = traces.some(({ writes, rulings = [] }) =>
      rulings.some(
        (ruling) =>
          ruling.outcome === 'failed' || writes.slice(...ruling.writes).some(({ moved }) => moved),
      ),
    );
    experience.set(key, {
      healing: healing + health - before,
      ends: ends || (Boolean(run.state.ending) && health > 0),
      matters: matters || hasMoved,
    });
    const isWorkedAt = traces.some(
      ({ rulings = [], writes }) =>
        rulings.some(({ outcome }) => outcome === 'failed') ||
        writes.some(
          ({ by, path, from: old, to }) =>
            by === choice.action && path.length > 1 && Number(to) < Number(old),
        ),
    );
    // A draught in the middle of a fight does not end the fight.
    if (isWorkedAt || health <= before) this.unfinished = isWorkedAt ? key : undefined;
  }

  private prudence(key: string, health: number): number {
    const { healing = 0, ends, matters = true } = this.experience.get(key) ?? {};
    if (!matters && !ends) return 0.05;
    if (!this.isCareful) return 1;
    if (ends) return 0.2;
    if (healing <= 0) return 1;
    return health < HURT ? 10_000 : health > WELL ? 0.001 : 0.3;
  }

  private get health(): number {
    return healthOf(this.world, this.run.moments[0]?.state ?? this.run.state, this.run.state);
  }

  private situation(moment = -1): string {
    const { variables } = this.run.moments.at(moment)?.state ?? this.run.state;
    return this.places.map((id) => variables[id]).join('\n');
  }

  private count(key: string, moment?: number): void {
    for (const each of new Set([this.situation(moment) + key, key]))
      this.tried.set(each, (this.tried.get(each) ?? 0) + 1);
  }
}
