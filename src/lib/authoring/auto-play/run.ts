import type { GameState } from '$lib/engine/state/game-state';
import type { Trace } from '$lib/engine/story/trace';
import type { Script, ScriptStep, World } from '$lib/engine/world/types';
import type { Narrator } from '$lib/session/turn/narrator';
import { playStep, scratchStory } from '../tests/play-script';
import { stepOf } from '../tests/record';
import type { Session } from '$lib/session/session';

/** What one step came to, and how many steps of the script lead up to it. */
export interface Moment {
  trace: Trace;
  state: GameState;
  steps: number;
}

/** One scratch story, written down as it is played so that any stretch of it can be a test. */
export class Run {
  readonly moments: Moment[];

  private constructor(
    readonly session: Session,
    private readonly script: Script,
  ) {
    this.moments = session.snapshot.path.map(({ trace }) => ({
      trace,
      state: session.snapshot.state,
      steps: 0,
    }));
    const note = (trace: Trace): unknown =>
      this.moments.push({ trace, state: session.snapshot.state, steps: script.steps.length });
    session.on((event) => {
      if (event.type === 'node' && !event.node.unfinished) note(event.node.trace);
      if (event.type === 'passing') note(event.trace);
    });
  }

  static async start(world: World, setup: Omit<Script, 'steps'>): Promise<Run> {
    return new Run(await scratchStory(world, setup), { ...setup, steps: [] });
  }

  /** Whether it has had its turns, or has come to an ending. */
  isOver(turns: number): boolean {
    const { turn, ending } = this.session.snapshot.state;
    return turn >= turns || Boolean(ending);
  }

  /** `narrator` answers a `say` that has no reply. Throws if that fails. */
  async play(step: ScriptStep, narrator?: Narrator): Promise<void> {
    const { session, script } = this;
    const { head } = session.snapshot;
    script.steps.push(step);
    const { error } = await playStep(session, script, step, narrator);
    if (narrator) {
      const answered =
        session.snapshot.head &&
        session.snapshot.head !== head &&
        stepOf(session, session.snapshot.head);
      script.steps.splice(-1, 1, ...(answered ? [answered] : []));
    }
    if (error) throw new Error(error);
  }

  scriptUpTo(steps = Infinity): Script {
    return { ...this.script, steps: this.script.steps.slice(0, steps) };
  }
}
