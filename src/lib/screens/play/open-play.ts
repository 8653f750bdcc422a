import { db } from '$lib/storage/database';
import { loadStory, storyStore } from '$lib/library/stories/stories';
import { loadSummaries } from '$lib/library/stories/summaries';
import { withBundledRules } from '$lib/session/rules/bundled';
import { Session } from '$lib/session/session';
import { narratorFor } from '$lib/library/connections/narrator';
import { findSummaryModel } from '$lib/library/connections/summary-model';
import { openWorld } from '$lib/library/worlds/bundled';
import { memoryCommands } from '$lib/components/memory/commands';
import { appCommands } from './app-commands';
import { Play } from '$lib/components/play/play.svelte';

export async function openPlay(storyId: string): Promise<Play> {
  const worldId = (await db.stories.get(storyId))?.worldId;
  const [loaded, record, rules, personas, draft, summaries] = await Promise.all([
    loadStory(storyId),
    worldId === undefined ? undefined : openWorld(worldId),
    db.rules.toArray(),
    db.personas.toArray(),
    db.drafts.get(storyId),
    loadSummaries(storyId),
  ]);
  if (!loaded)
    throw new Error(
      'This story is not on this device. Restore a backup in Settings, or import its file.',
    );
  if (!record)
    throw new Error(
      `Its world, "${worldId}", is not on this device. Import the world, and the story goes on.`,
    );
  const persona = personas.find(({ id }) => id === loaded.story.personaId);
  const session = new Session({
    ...loaded,
    world: record.world,
    summaries,
    draft,
    store: storyStore,
    findSummaryModel,
    persona,
    rules: withBundledRules(rules),
  });
  const play = new Play(session, narratorFor);
  if (!session.snapshot.head) await session.chooseOpening();
  play.commands = [...play.commands, ...memoryCommands(play), ...appCommands(play)];
  return play;
}
