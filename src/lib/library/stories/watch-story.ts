import type { Draft, Summary } from '$lib/engine/story/story';
import { db } from '$lib/storage/database';
import { watch } from '../watch';
import { asNode, asStory, type LoadedStory } from './stories';
import { loadSummaries } from './summaries';

export type Standing = 'live' | 'binned' | 'world-binned' | 'erased';

export async function standingOf(id: string): Promise<Standing> {
  const story = await db.stories.get(id);
  if (!story) return 'erased';
  if (story.deletedAt) return 'binned';
  return (await db.worldCards.get(story.worldId))?.deletedAt ? 'world-binned' : 'live';
}

/** Calls back at once, and then whenever any tab changes the story's standing. */
export function watchStanding(id: string, next: (standing: Standing) => void): () => void {
  let last: Standing | undefined;
  return watch(
    () => standingOf(id),
    (standing) => {
      if (standing !== last) next((last = standing));
    },
  );
}

export interface Saves extends LoadedStory {
  summaries: Summary[];
}

/** Follows what any tab saves after `seq`. `nodes` holds only those that changed since the last call. */
export function watchSaves(id: string, seq: number, next: (saves: Saves) => void): () => void {
  let read = seq;
  return watch(
    () =>
      db.transaction('r', db.stories, db.nodes, db.summaries, () =>
        Promise.all([
          db.stories.get(id),
          db.nodes.where('[storyId+seq]').between([id, read], [id, Infinity], false).toArray(),
          loadSummaries(id),
        ]),
      ),
    ([story, nodes, summaries]) => {
      read = nodes.at(-1)?.seq ?? read;
      if (story) next({ story: asStory(story), nodes: nodes.map(asNode), summaries });
    },
  );
}

export async function loadDraft(storyId: string): Promise<Draft | undefined> {
  const draft = await db.drafts.get(storyId);
  if (!draft) return undefined;
  const { clock, seq, storyId: id, text = '', ...rest } = draft;
  return { text, ...rest };
}
