import type { Draft } from '$lib/engine/story/story';
import { hostOf } from '$lib/engine/world/joined';
import type { World } from '$lib/engine/world/types';
import type { SessionSetup } from '$lib/session/core/setup';
import { db } from '$lib/storage/database';
import { arrived } from '../arrival';
import { playedWorld } from '../add-ons/played';
import { putBack } from '../bin';
import { listPersonas, type StoredPersona } from '../personas';
import { listRules, type ListedRule } from '../rules/rules';
import { openWorld } from '../worlds/bundled';
import { createWorld } from '../worlds/worlds';
import { patchRecord, transact } from '../write';
import { loadStory } from './stories';
import { loadAllNodes, loadStoryEnd } from './story-end';
import { createStory, storyStore } from './story-store';
import { loadSummaries } from './summaries';
import { loadDraft, standingOf, type Saves, type Standing } from './watch-story';

/** All that an open story needs. */
export interface OpenedStory extends Saves, Pick<SessionSetup, 'loadRest'> {
  /** With its add-ons. */
  world: World;
  persona?: StoredPersona;
  /** Every rule that it could switch on. */
  rules: ListedRule[];
  draft?: Draft;
  standing: Standing;
  /** Give this to `watchSaves`, to hear of what is saved after this reading. */
  seq: number;
}

type Read = Pick<OpenedStory, keyof Saves | 'seq' | 'draft' | 'loadRest'>;

/** Only the end of a long story, unless its draft speaks of an earlier node. */
async function readStory(id: string): Promise<Read | undefined> {
  const [end, draft] = await Promise.all([loadStoryEnd(id), loadDraft(id)]);
  const { place, sent } = draft ?? {};
  const wanted = [place?.head === end?.story.head && place?.node, sent?.parent].filter(Boolean);
  if (end && wanted.every((node) => end.nodes.some(({ id, parent }) => parent && id === node))) {
    const loadRest: Read['loadRest'] = async () => ({
      nodes: await loadAllNodes(id),
      summaries: await loadSummaries(id),
    });
    return { ...end, summaries: [], draft, loadRest };
  }
  const whole = await loadStory(id);
  return whole && { ...whole, summaries: await loadSummaries(id), draft };
}

export async function loadOpenedStory(id: string): Promise<OpenedStory> {
  await arrived(id);
  const worldId = (await db.stories.get(id))?.worldId;
  const [loaded, stored, rules, personas, standing] = await Promise.all([
    readStory(id),
    worldId === undefined ? undefined : openWorld(worldId),
    listRules(id),
    listPersonas(),
    standingOf(id),
  ]);
  if (!loaded)
    throw new Error(
      'This story is not on this device. Restore a backup in Settings, or import its file.',
    );
  if (!stored)
    throw new Error(
      `Its world, "${worldId}", is not on this device. Import the world, and the story goes on.`,
    );
  // A story that had lost its world knew it only by its slug.
  if (stored.id !== worldId) await patchRecord('stories', id, { worldId: stored.id });
  const story = { ...loaded.story, worldId: stored.id };
  const persona = personas.find((each) => each.id === story.personaId);
  const world = await playedWorld(stored.world, story);
  return { ...loaded, story, world, persona, rules, standing };
}

/** Takes a story and its world out of the bin. What a tab still holds brings back an erased one. */
export async function putBackStory(id: string, held?: Saves & { world: World }): Promise<void> {
  if (held) await openWorld(held.story.worldId).catch(() => undefined);
  await transact('all', async () => {
    if (held && !(await db.stories.get(id))) {
      const { story, nodes, summaries, world } = held;
      if (!(await db.worldCards.get(story.worldId)))
        await createWorld({ world: hostOf(world) }, story.worldId);
      await createStory(story, nodes);
      await storyStore.saveSummaries(summaries, []);
    }
    await putBack({ kind: 'story', id });
  });
}
