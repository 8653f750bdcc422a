import type { Draft, Summary } from '$lib/engine/story/story';
import { db } from '$lib/storage/database';
import type { NodeRecord, StoryRecord } from '$lib/storage/records';
import { bare } from '../bare';
import { isSoundNode } from '../soundness';
import { watch } from '../watch';
import { asNode, asStory, type LoadedStory } from './stories';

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

async function readSaves(
  id: string,
  seq: number,
): Promise<[StoryRecord | undefined, NodeRecord[]]> {
  return db.transaction('r', db.stories, db.nodes, () =>
    Promise.all([
      db.stories.get(id),
      db.nodes.where('[storyId+seq]').between([id, seq], [id, Infinity], false).toArray(),
    ]),
  );
}

/** The story, with only the nodes that were saved after `seq`. */
export async function loadSavesAfter(id: string, seq: number): Promise<LoadedStory | undefined> {
  const [story, nodes] = await readSaves(id, seq);
  return story && { story: asStory(story), nodes: nodes.filter(isSoundNode).map(asNode) };
}

/** Follows what any tab saves after `seq`. `nodes` holds only those that changed since the last call. */
export function watchSaves(
  id: string,
  seq: number,
  next: (saves: LoadedStory) => void,
): () => void {
  let read = seq;
  return watch(
    async () => readSaves(id, read),
    ([story, nodes]) => {
      read = nodes.at(-1)?.seq ?? read;
      if (story) next({ story: asStory(story), nodes: nodes.filter(isSoundNode).map(asNode) });
    },
  );
}

/** The same for its summaries: those that changed, and the last nodes of all that there are. */
export function watchSummaries(
  storyId: string,
  seq: number,
  next: (changed: Summary[], lastNodes: string[]) => void,
): () => void {
  let read = seq;
  return watch(
    async () =>
      db.transaction('r', db.summaries, () =>
        Promise.all([
          db.summaries.where('seq').above(read).toArray(),
          db.summaries.where(':id').between([storyId], [storyId, []]).primaryKeys(),
        ]),
      ),
    ([changed, keys]) => {
      read = changed.at(-1)?.seq ?? read;
      next(
        changed.filter((summary) => summary.storyId === storyId).map(bare),
        keys.map(([, lastNode]) => lastNode),
      );
    },
  );
}

export async function loadDraft(storyId: string): Promise<Draft | undefined> {
  const draft = await db.drafts.get(storyId);
  if (!draft) return undefined;
  const { clock, seq, storyId: id, text = '', ...rest } = draft;
  return { text, ...rest };
}
