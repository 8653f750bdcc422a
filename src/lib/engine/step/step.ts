import type { GameEvent } from './events';
import { holds, evaluate, type Scope } from '../expression/evaluate';
import { isContainer, type JsonTable } from '$lib/base/json';
import { rowsOf, type Row } from '../expression/rows';
import type { StoryNode } from '../story/node';
import type { Die } from '../story/ruling';
import { emptyTrace, type Trace } from '../story/trace';
import type { Member, Persona, World } from '../world/types';
import { Dice, hash } from '../expression/dice';
import type { GameState } from '../state/game-state';
import { scopeOf } from '../state/scope';
import type { TextRunner } from './text-runner';

/** What one speaker is kept from. */
export interface SpeakerView {
  /** The path with nothing blanked. It is for indexes, and none of its words may be sent unchecked. */
  whole: readonly StoryNode[];
  /** Absent for the narrator. */
  member?: Member;
  /** Whose knowledge of the past it is. Absent for a narrator who has seen all of it. */
  witness?: Member;
  entries: ReadonlySet<string>;
  variables: string[];
}

/** What the engine is told about the world outside, since it has no clock or storage. */
export interface Scene {
  world: World;
  /** From the opening to the node that this step follows. */
  path: readonly StoryNode[];
  now: number;
  /** Minutes ahead of UTC. */
  utcOffset?: number;
  /** The story’s. */
  seed?: number | string;
  persona?: Persona;
  model?: string;
  /** What earlier stories in this world left in the variables that `keep`. */
  kept?: JsonTable;
  /** Given for a story with rewrites or templates. */
  texts?: TextRunner;
  /** The player's new message, in a turn. */
  said?: string;
  /** The member of the cast who answers, and once that is settled, those who witness it. */
  speaker?: string;
  witnesses?: string[];
  whisper?: true;
  /** It is a further answer in the turn before it. */
  follows?: true;
  /** Set where the step is as one speaker knows it. */
  view?: SpeakerView;
  /** The faces of the step's first dice, where a script fixes them. */
  dice?: number[];
  /** Told of each round of behaviors before it is tested, for working out why one did not fire. */
  onRound?: (step: Step, events: GameEvent[]) => void;
}

/** One node in the making: a private copy of the state, and the trace of what happens to it. */
export class Step {
  readonly world: World;
  readonly state: GameState;
  readonly trace: Trace;
  /** An upper bound on each written list or table's size, so that few writes need to measure it. */
  readonly sizes = new Map<string, number>();
  /** While a batch of effects runs: the copies of rows that nothing but the state holds. */
  scratch?: Set<object>;
  /** Every die so far. */
  faces: Die[] = [];
  /** Where it is set, it gathers the notices and endings that show a value hidden from the model. */
  unseen?: Set<string>;
  private readonly rolled = new Map<string, Dice>();

  constructor(
    readonly scene: Scene,
    before: GameState,
    trace: Trace = emptyTrace(),
  ) {
    this.world = scene.world;
    this.state = {
      ...before,
      variables: { ...before.variables },
      switches: { ...before.switches },
      instructions: { ...before.instructions },
      context: before.context.slice(),
      fires: { ...before.fires },
    };
    const { writes, fired, notices, faults } = trace;
    this.trace = {
      ...trace,
      writes: writes.slice(),
      fired: fired.slice(),
      notices: notices.slice(),
      faults: faults.slice(),
    };
  }

  /** Runs many writes, during which rows that were copied once are not copied again. */
  inBulk<T>(writes: () => T): T {
    this.scratch = new Set();
    try {
      return writes();
    } finally {
      this.scratch = undefined;
    }
  }

  /** A copy to go on with, which leaves this step as it is. */
  fork(scene: Scene = this.scene): Step {
    this.scratch?.clear();
    const copy = new Step(scene, this.state, this.trace);
    copy.faces = [...this.faces];
    return copy;
  }

  /** Takes back all that happened since `mark` was forked from this step. */
  rollBack(mark: Step): void {
    for (const part of ['state', 'trace'] as const) {
      for (const key of Object.keys(this[part])) Reflect.deleteProperty(this[part], key);
      Object.assign(this[part], mark[part]);
    }
    this.faces = mark.faces;
    this.sizes.clear();
  }

  /** Each purpose has its own stream, so one roll cannot shift another when a reply is regenerated. */
  dice(purpose: string): Dice {
    const dice =
      this.rolled.get(purpose) ?? new Dice(`${this.state.dice}:${purpose}`, this.readDie);
    this.rolled.set(purpose, dice);
    return dice;
  }

  private readonly readDie = (rolled: number, sides: number): number => {
    const face = Math.min(this.scene.dice?.[this.faces.length] ?? rolled, sides);
    this.faces.push({ sides, face });
    return face;
  };

  get hasRolled(): boolean {
    return this.rolled.size > 0;
  }

  advanceDice(): void {
    this.state.dice = hash(`${this.state.dice}:${this.scene.path.length}`);
    this.rolled.clear();
  }

  scope(locals?: JsonTable): Scope {
    return scopeOf(this.world, this.state, locals);
  }

  /** The state that a text may show. A value kept from the speaker is blank there, though conditions read it. */
  get shownState(): GameState {
    const { state, scene } = this;
    if (!scene.view?.variables.length) return state;
    const blanks = scene.view.variables.map((id) => [
      id,
      isContainer(state.variables[id]) ? [] : '',
    ]);
    return { ...state, variables: { ...state.variables, ...Object.fromEntries(blanks) } };
  }

  textScope(locals?: JsonTable): Scope {
    return scopeOf(this.world, this.shownState, locals);
  }

  /** The rows of an `each`. One that fails has none. */
  rows(source: string, locals?: JsonTable): readonly Row[] {
    const { value, error } = evaluate(source, this.textScope(locals));
    if (!isContainer(value)) this.fault(`${source}: ${error ?? 'It is not a list or table.'}`);
    return rowsOf(value);
  }

  fault(message: string): void {
    if (!this.trace.faults.includes(message)) this.trace.faults.push(message);
  }

  holds(condition: string | undefined, scope?: Scope): boolean {
    if (condition === undefined) return true;
    return holds(condition, scope ?? this.scope(), (message) => this.fault(message));
  }
}
