// A chat that has gone on since it was imported. Its new messages join the story, and nothing there changes.
import { digest } from '$lib/base/digest';
import type { StoryNode } from '$lib/engine/story/node';
import { wordingOf } from '$lib/engine/story/revisions';
import { StoryTree } from '$lib/engine/story/tree';
import type { StoryFile } from '$lib/formats/items/story';
import { loadStory } from '../stories/stories';
import { storyStore } from '../stories/story-store';
import { loadDraft } from '../stories/watch-story';
import { transact } from '../write';

/** A node that was played here starts with a digit. */
const IMPORTED = 'n';

/** A message by where it is and what it said at first, whatever has been edited here. */
function placeOf(parent: string | null, node: StoryNode): string {
  const { said, raw, text } = node.original ?? wordingOf(node);
  return IMPORTED + digest([parent, said, raw ?? text]);
}

/** Returns how many turns were added, or are waiting in the composer. A message that was changed there starts a branch. */
export async function continueStory(id: string, file: StoryFile): Promise<number> {
  const stored = await loadStory(id);
  if (!stored) return 0;
  const here = new Map(stored.nodes.map((node) => [placeOf(node.parent, node), node.id]));
  const storedIds = new Set(here.values());
  const tree = new StoryTree(file.nodes);
  const ids = new Map<string | null, string>();
  const added: StoryNode[] = [];
  for (const node of file.nodes) {
    const parent = ids.get(node.parent) ?? null;
    const place = placeOf(parent, node);
    if (!here.has(place)) {
      // Its changes were worked out from the file's state, which the stored parent's may not equal.
      const whole = parent !== null &&
        storedIds.has(parent) && { snapshot: tree.storedState(node.id) };
      added.push({ ...node, ...whole, id: place, parent });
      here.set(place, place);
    }
    ids.set(node.id, here.get(place) ?? place);
  }
  const { head, turn, preview } = file.story;
  const updatedAt = Math.max(stored.story.updatedAt + 1, file.story.updatedAt);
  const isUnplayed = stored.story.head?.startsWith(IMPORTED) ?? true;
  const moved = isUnplayed && { head: ids.get(head) ?? null, turn, preview, trail: undefined };
  const waiting = (await loadDraft(id))?.text;
  const hasNewWords = isUnplayed && !waiting && Boolean(file.draft);
  if (!added.length && !hasNewWords) return 0;
  const isAnswered = added.some((node) => wordingOf(node).said === waiting);
  await transact('all', async () => {
    await storyStore.save(id, { ...moved, updatedAt }, added);
    if (isUnplayed && (!waiting || isAnswered))
      await storyStore.saveDraft(id, { text: file.draft ?? '' });
  });
  return added.length || 1;
}
