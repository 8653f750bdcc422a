import { hash } from '$lib/engine/expression/dice';
import type { StoryNode } from '$lib/engine/story/node';
import type { Trace } from '$lib/engine/story/trace';
import { errorMessage, shorten } from '$lib/base/text';
import type { Args } from '$lib/sandbox/calls';
import type { Note } from '$lib/sandbox/notes';
import { toast } from '$lib/ui/toasts.svelte';
import { behaviorName } from '../play/describe';
import type { Play } from '../play/play.svelte';
import { declaredValues, namesOf } from './view';
import { applyCode } from './writes';

type Ending = Args<'behaviorEnded'>;
type Firing = Trace['fired'][number];

export const LONGEST_TOAST = 300;

/** A story can outlive several frames, and each firing's code must still run once. */
const begun = new WeakSet<Firing>();

/** Runs the code of behaviors that have fired, one at a time, in the frame's worker. */
export class CodeBehaviors {
  /** Settles when all that has fired so far has run and its writes have landed. */
  done: Promise<void> = Promise.resolve();
  private runs = 0;
  /** Runs in a row that made no node. They leave the dice as they were, and must not roll alike. */
  private idleRuns = 0;
  private isStopped = false;
  private waiting?: { run: number; firing: Firing; resolve(ending?: Ending): void };

  constructor(
    private readonly play: Play,
    private readonly post: (note: Note) => void,
    private readonly say: (text: string) => Promise<void>,
  ) {}

  /** Returns a function that stops listening, and gives up what has not run. */
  listen(): () => void {
    const { runner } = this.play;
    const { head } = runner;
    // A story's opening is made before its screen is, so start behaviors are still due.
    if (head && !head.parent && !runner.tree.childrenOf(head.id).length)
      this.queue(head.trace, head);
    const stop = runner.on((event) => {
      if (event.type === 'node') this.queue(event.node.trace, event.node);
      else if (event.type === 'passing') this.queue(event.trace);
    });
    return () => {
      stop();
      this.isStopped = true;
      if (this.waiting) begun.delete(this.waiting.firing);
      this.waiting?.resolve();
    };
  }

  ended(ending: Ending): void {
    if (ending.run !== this.waiting?.run) return;
    this.waiting.resolve(ending);
    this.waiting = undefined;
  }

  /** `by` is the node that fired them. A move that changed nothing has none. */
  private queue({ fired }: Trace, by?: StoryNode): void {
    if (this.play.readOnly) return;
    const at = by ?? this.play.runner.head;
    for (const firing of fired.filter(({ event }) => event)) {
      this.done = this.done
        .then(() => this.run(firing, at, by))
        .catch((error: unknown) => {
          const name = behaviorName(this.play.world, firing.id);
          const cause = shorten(errorMessage(error), LONGEST_TOAST);
          toast(`The code of the behavior “${name}” failed. ${cause}`, { style: 'warning' });
        });
    }
  }

  private inWorker(firing: Firing): Promise<Ending | undefined> {
    const { world, state, path } = this.play.runner;
    const { id, event = {} } = firing;
    return new Promise((resolve) => {
      this.waiting = { run: ++this.runs, firing, resolve };
      this.post({
        type: 'behavior',
        run: this.runs,
        code: world.behaviors.find((behavior) => behavior.id === id)?.code ?? '',
        variables: declaredValues(world, state),
        names: namesOf(world),
        event,
        seed: hash(`${state.dice}:${id}:${path.length}:${this.idleRuns}`),
      });
    });
  }

  private async run(firing: Firing, at?: StoryNode, by?: StoryNode): Promise<void> {
    if (this.isStopped || begun.has(firing)) return;
    begun.add(firing);
    const { runner } = this.play;
    const ending = await this.inWorker(firing);
    // What was undone in the meantime leaves no writes behind.
    if (!ending || !runner.path.some((each) => each.id === at?.id)) return;
    const { writes, toasts, said, error } = ending;
    const { head } = runner;
    await applyCode(this.play, writes, [], { behavior: firing.id, by });
    this.idleRuns = runner.head === head ? this.idleRuns + 1 : 0;
    for (const text of toasts) toast(shorten(text, LONGEST_TOAST));
    if (said) this.say(said).catch((cause) => toast(errorMessage(cause), { style: 'warning' }));
    if (error) throw new Error(error);
  }
}
