// A long story opens with only its end. The rest is read behind it, and every verb waits for that.
import { errorMessage } from '$lib/base/text';
import type { OpenStory } from './open-story';

/** The story is drawn first. */
const PAUSE_MS = 100;

async function takeIn(open: OpenStory, rest: NonNullable<OpenStory['rest']>): Promise<void> {
  const { tree, memory } = open;
  try {
    const { nodes, summaries } = await rest.load();
    // Those on screen stay as they are. A later copy of one comes as any other tab's save does.
    for (const node of nodes) if (!tree.get(node.id)) tree.put(node);
    for (const summary of summaries) memory.summaries.set(summary.lastNode, summary);
  } catch (cause) {
    rest.reading = undefined;
    const message = `The story’s earlier turns could not be read. ${errorMessage(cause)}`;
    open.notify(message, 'danger');
    throw new Error(message, { cause });
  }
  open.rest = undefined;
  open.stand(open.story.head);
  open.emit({ type: 'change' });
}

/** Settles once the story is whole. After a failure, it tries again. */
export async function readWhole(open: OpenStory): Promise<void> {
  const { rest } = open;
  if (rest) await (rest.reading ??= takeIn(open, rest));
}

/** Returns a function that calls it off. */
export function readWholeSoon(open: OpenStory): () => void {
  const timer = setTimeout(() => readWhole(open).catch(() => undefined), PAUSE_MS);
  return () => clearTimeout(timer);
}
