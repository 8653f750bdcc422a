import { loadOpenedStory } from '$lib/library/stories/opened';
import { storyStore } from '$lib/library/stories/story-store';
import { Session } from '$lib/session/session';
import { narratorFor } from '$lib/library/connections/narrator';
import { findSummaryModel } from '$lib/library/connections/summary-model';
import { memoryCommands } from '$lib/components/memory/commands';
import { appCommands } from './app-commands';
import { Play } from '$lib/components/play/play.svelte';

export async function openPlay(storyId: string): Promise<Play> {
  const opened = await loadOpenedStory(storyId);
  const session = new Session({
    ...opened,
    store: storyStore,
    findSummaryModel,
  });
  const play = new Play(session, narratorFor);
  if (!session.snapshot.head) await session.chooseOpening();
  play.commands = [...play.commands, ...memoryCommands(play), ...appCommands(play)];
  return play;
}
