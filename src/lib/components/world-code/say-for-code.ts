import { errorMessage } from '$lib/base/text';
import type { Trace } from '$lib/engine/story/trace';
import { toast } from '$lib/ui/toasts.svelte';
import type { Play } from '../play/play.svelte';
import { codeStateOf } from './code-state.svelte';

/** A story can outlive several screens, and each message must still be sent once. */
const heard = new WeakSet<Trace>();

/** Sends what behaviors' code asked to say, after its move and with the player's leave. Returns a function that stops it. */
export function sayForCode(play: Play): () => void {
  const { session } = play;
  let isStopped = false;

  async function say(text: string, after?: string): Promise<void> {
    await session.idle();
    // The turn that fired the behavior ends in a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    if (!play.isIdle || isStopped) return;
    await codeStateOf(play).gate.admitTurn();
    // What was undone in the meantime says nothing.
    if (!isStopped && play.path.some(({ id }) => id === after)) await play.say(text);
  }

  function hear(trace: Trace): void {
    const text = trace.says?.at(-1);
    if (!text || heard.has(trace)) return;
    heard.add(trace);
    say(text, session.snapshot.head?.id).catch((cause: unknown) =>
      toast(errorMessage(cause), { style: 'warning' }),
    );
  }

  // A story's opening is made before its screen is.
  const { head, canRedo } = session.snapshot;
  if (head && !head.parent && !canRedo) hear(head.trace);
  const stop = session.on((event) => {
    if (event.type === 'node' && !event.node.unfinished) hear(event.node.trace);
    else if (event.type === 'passing') hear(event.trace);
  });
  return () => {
    isStopped = true;
    stop();
  };
}
