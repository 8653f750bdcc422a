import type { GameState } from '$lib/engine/state/game-state';
import type { StoryNode } from '$lib/engine/story/node';
import type { Trace } from '$lib/engine/story/trace';
import type { Script, ScriptStep, World } from '$lib/engine/world/types';
import type { Session } from '$lib/session/session';
import type { Narrator } from '$lib/session/turn/narrator';
import { performStep, scratchStory } from '../tests/play-script';
import { stepOf } from '../tests/record';

/** What one step came to, and how many steps of the script lead up to it. */
export interface Moment {
  trace: Trace;
  state: GameState;
  steps: number;
  /** The story's newest node. */
  head: string | null;
}

/** One path of a scratch story, written down as it is played so that any stretch of it can be a test. */
export class Run {
  /** As this run left them. Its session may since have gone down another branch. */
  state: GameState;
  path: readonly StoryNode[];

  private constructor(
    readonly session: Session,
    private readonly script: Script,
    readonly moments: Moment[],
  ) {
    ({ state: this.state, path: this.path } = session.snapshot);
  }

  static async start(
    world: World,
    setup: Omit<Script, 'steps'>,
    { hasNarrator = false } = {},
  ): Promise<Run> {
    const session = await scratchStory(world, setup, { loreOnly: !hasNarrator });
    const { path, state, story } = session.snapshot;
    const moments = path.map(({ trace }) => ({ trace, state, steps: 0, head: story.head }));
    return new Run(session, { ...setup, steps: [] }, moments);
  }

  /** Another run that goes on from this one's first steps, without playing them again. */
  async branch(steps: number): Promise<Run> {
    const moments = this.moments.filter((moment) => moment.steps <= steps);
    await this.session.branchFrom(moments.at(-1)?.head ?? '');
    return new Run(this.session, this.scriptUpTo(steps), moments);
  }

  /** Whether it has had its turns, or has come to an ending. */
  isOver(turns: number): boolean {
    return this.state.turn >= turns || Boolean(this.state.ending);
  }

  /** `narrator` answers a `say` that has no reply. Throws if that fails. */
  async play(step: ScriptStep, narrator?: Narrator): Promise<void> {
    const { session, script } = this;
    const before = session.snapshot.head;
    const traces: Trace[] = [];
    const stopListening = session.on((event) => {
      if (event.type === 'node' && !event.node.unfinished) traces.push(event.node.trace);
      if (event.type === 'passing') traces.push(event.trace);
    });
    script.steps.push(step);
    const { error } = await performStep(session, script, step, narrator).finally(stopListening);
    const { head, state, path, story } = session.snapshot;
    if (narrator) {
      const answered = head && head !== before && stepOf(session, head);
      script.steps.splice(-1, 1, ...(answered ? [answered] : []));
    }
    Object.assign(this, { state, path });
    for (const trace of traces)
      this.moments.push({ trace, state, steps: script.steps.length, head: story.head });
    if (error) throw new Error(error);
  }

  scriptUpTo(steps = Infinity): Script {
    return { ...this.script, steps: this.script.steps.slice(0, steps) };
  }
}
