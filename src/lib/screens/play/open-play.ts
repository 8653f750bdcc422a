import { isReply } from '$lib/engine/story/node';
import { db } from '$lib/storage/database';
import type { Draft } from '$lib/storage/records';
import { loadStory, storyStore } from '$lib/library/stories/stories';
import { loadSummaries } from '$lib/library/stories/summaries';
import { asMessage } from '$lib/session/commands/command';
import { chooseOpening } from '$lib/session/verbs/open';
import { withBundledRules } from '$lib/session/rules/bundled';
import { StoryRunner } from '$lib/session/core/open-story';
import { narratorFor } from '$lib/library/connections/narrator';
import { openWorld } from '$lib/library/worlds/bundled';
import { memoryCommands } from '$lib/components/memory/commands';
import { attachMemory } from '$lib/components/memory/story-memory.svelte';
import { appCommands } from './app-commands';
import { Play } from '$lib/components/play/play.svelte';

/** Sent words come back if the page closed before any of their reply was saved. */
function restoreDraft({ tree }: StoryRunner, { text, sent }: Draft): string {
  const wasAnswered =
    sent &&
    tree
      .childrenOf(sent.parent)
      .some(
        (node) => isReply(node) && node.at >= sent.at && node.input.said === asMessage(sent.said),
      );
  return [!wasAnswered && sent?.said, text].filter(Boolean).join('\n\n');
}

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
  const runner = new StoryRunner({
    ...loaded,
    world: record.world,
    store: storyStore,
    persona,
    rules: withBundledRules(rules),
  });
  if (!runner.head) await chooseOpening(runner);
  const play = new Play(runner, narratorFor);
  play.commands = [...play.commands, ...memoryCommands(play), ...appCommands(play)];
  attachMemory(play, summaries);
  if (draft) play.draft = restoreDraft(runner, draft);
  return play;
}
