import { hash } from '$lib/engine/state/dice';
import type { StoryNode } from '$lib/engine/story/node';
import type { Trace } from '$lib/engine/story/trace';
import { errorMessage, shorten } from '$lib/engine/text';
import type { Args } from '$lib/sandbox/calls';
import type { Note } from '$lib/sandbox/notes';
import { toast } from '$lib/ui/toasts.svelte';
import { behaviorName } from '../play/describe';
import type { Play } from '../play/play.svelte';
import { declaredValues, namesOf } from './view';
import { applyCode } from './writes';

type Ending = Args<'behaviorEnded'>;

export const LONGEST_TOAST = 300;

/** Studio can show one story in two frames, and its code must still run once. */
const claimed = new WeakSet<Trace>();

/** Runs the code of behaviors that have fired, one at a time, in the frame's worker. */
export class CodeBehaviors {
  /** Settles when all that has fired so far has run and its writes have landed. */
  done: Promise<void> = Promise.resolve();
  private runs = 0;
  private waiting?: { run: number; resolve(ending: Ending): void };

  constructor(
    private readonly play: Play,
    private readonly post: (note: Note) => void,
    private readonly say: (text: string) => Promise<void>,
  ) {}

  /** Returns a function that stops listening. */
  listen(): () => void {
    const { runner } = this.play;
    const { head } = runner;
    // A story's opening is made before its screen is, so start behaviors are still due.
    if (head && !head.parent && !runner.tree.childrenOf(head.id).length)
      this.queue(head.trace, head);
    return runner.on((event) => {
      if (event.type === 'node') this.queue(event.node.trace, event.node);
      else if (event.type === 'passing') this.queue(event.trace, runner.head);
    });
  }

  ended(ending: Ending): void {
    if (ending.run === this.waiting?.run) this.waiting.resolve(ending);
  }

  private queue(trace: Trace, node?: StoryNode): void {
    if (claimed.has(trace) || this.play.readOnly) return;
    claimed.add(trace);
    for (const fired of trace.fired.filter(({ event }) => event)) {
      this.done = this.done
        .then(() => this.run(fired, node))
        .catch((error: unknown) => {
          const name = behaviorName(this.play.world, fired.id);
          const cause = shorten(errorMessage(error), LONGEST_TOAST);
          toast(`The code of the behavior “${name}” failed. ${cause}`, { style: 'warning' });
        });
    }
  }

  private async run({ id, event = {} }: Trace['fired'][number], node?: StoryNode): Promise<void> {
    const { runner } = this.play;
    const { world, state, path } = runner;
    const { writes, toasts, said, error } = await new Promise<Ending>((resolve) => {
      this.waiting = { run: ++this.runs, resolve };
      this.post({
        type: 'behavior',
        run: this.runs,
        code: world.behaviors.find((behavior) => behavior.id === id)?.code ?? '',
        variables: declaredValues(world, state),
        names: namesOf(world),
        event,
        // A run that makes no node leaves the path as it was, and must not roll the same for ever.
        seed: hash(`${state.dice}:${id}:${node?.trace.fired.some((f) => f.event === event) ? path.length : `passing:${this.runs}`}`),
      });
    });
    // What was undone in the meantime leaves no writes behind.
    if (!runner.path.some((each) => each.id === node?.id)) return;
    await applyCode(this.play, writes);
    for (const text of toasts) toast(shorten(text, LONGEST_TOAST));
    if (said) this.say(said).catch((cause) => toast(errorMessage(cause), { style: 'warning' }));
    if (error) throw new Error(error);
  }
}
