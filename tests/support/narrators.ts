import type { StoryNode } from '../../src/lib/engine/story/node';
import type { Draft, Story, Summary } from '../../src/lib/engine/story/story';
import type { Model } from '../../src/lib/models/model';
import { scriptedModel } from '../../src/lib/models/scripted';
import type { Session } from '../../src/lib/session/session';
import type { Narrator } from '../../src/lib/session/turn/narrator';

const narrator = (stream: Model['stream']): Narrator => ({
  model: { id: 'test', promptBudget: 8000, stream },
});

export const saying = (reply: string): Narrator => ({ model: scriptedModel(reply) });

/** With no values, tracking fails. */
export const tracking = (reply: string, values?: Record<string, number>): Narrator => ({
  ...saying(reply),
  track: async () => ({ tracking: values ? { values } : { failed: 'No.' } }),
});

export const cutAfter = (text: string, by: 'network' | 'length' = 'network') =>
  narrator(async function* () {
    yield { type: 'text', text };
    if (by === 'network') throw new Error('Cut.');
    yield { type: 'usage', usage: { input: 1, cached: 0, output: 9 } };
    yield { type: 'finish', reason: 'length' };
  });

/** Writes `text` and then hangs. Given the session, the player stops it. */
export const hanging = (session?: Session, text = '') =>
  narrator(async function* ({ signal }) {
    yield { type: 'text', text };
    signal?.throwIfAborted();
    await new Promise((_, reject) => {
      signal?.addEventListener('abort', reject);
      session?.stop();
    });
  });

export function memoryStore(first: Story) {
  let story = first;
  let draft: Draft | undefined;
  const nodes = new Map<string, StoryNode>();
  const summaries = new Map<string, Summary>();
  const mustHaveRoom = () => {
    if (store.isFull) throw new Error('The disk is full.');
  };
  const store = {
    isFull: false,
    saves: 0,
    read: () =>
      structuredClone({
        story,
        draft,
        nodes: [...nodes.values()],
        summaries: [...summaries.values()],
      }),
    async save(_: string, changes: Partial<Story>, saved: StoryNode[]) {
      mustHaveRoom();
      store.saves++;
      story = { ...story, ...changes };
      for (const node of saved) nodes.set(node.id, node);
    },
    async saveDraft(_: string, saved: Draft) {
      mustHaveRoom();
      draft = saved;
    },
    async saveSummaries(saved: Summary[], dropped: Summary[]) {
      mustHaveRoom();
      for (const { lastNode } of dropped) summaries.delete(lastNode);
      for (const summary of saved) summaries.set(summary.lastNode, summary);
    },
  };
  return store;
}
