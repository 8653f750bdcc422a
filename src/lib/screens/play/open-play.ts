import { goto } from '$app/navigation';
import { storyLink } from '$lib/components/links';
import { followWorld } from '$lib/library/add-ons/follow-world';
import { followAddOns } from '$lib/library/add-ons/played';
import { hasCode } from '$lib/engine/world/has-code';
import { newStoryFrom } from '$lib/library/stories/copy-story';
import { followLibrary, TabLock } from '$lib/library/stories/share';
import type { OpenedStory } from '$lib/library/stories/opened';
import { storyStore } from '$lib/library/stories/story-store';
import { Session, type Service } from '$lib/session/session';
import { narratorFor } from '$lib/library/connections/narrator';
import { findSummaryModel } from '$lib/library/connections/summary-model';
import { memoryCommands } from '$lib/components/memory/commands';
import { runCode } from '$lib/sandbox/interpreter/run-code';
import { codeStateOf } from '$lib/components/world-code/code-state.svelte';
import { personaShared } from '$lib/components/world-code/settings';
import { appCommands } from './app-commands';
import { Play } from '$lib/components/play/play.svelte';
import { loadTexts } from '$lib/sandbox/texts/load-texts';

export async function openPlay(
  opened: OpenedStory,
): Promise<{ play: Play; lock: TabLock; services: Service[] }> {
  const session = new Session({
    loadTexts,
    ...opened,
    store: storyStore,
    findSummaryModel,
    isPersonaShared: (await personaShared(opened.story.worldId).get()) === true,
  });
  // A world's code is handed every message, and a playlist goes by its last cue, however old.
  if (hasCode(opened.world) || opened.world.audio?.playlist) await session.readWhole();
  const play = new Play(session, narratorFor);
  if (!codeStateOf(play).off) session.runCodeWith(runCode);
  if (!session.snapshot.head) await session.chooseOpening();
  play.commands = [...play.commands, ...memoryCommands(play), ...appCommands(play)];
  play.newStoryFrom = async ({ depth }) => {
    await session.readWhole();
    await goto(storyLink(await newStoryFrom(play.story, play.path.slice(0, depth + 1))));
  };
  return {
    play,
    lock: new TabLock(session, opened.seq),
    services: [followLibrary(opened.seq), followWorld(opened.seq), followAddOns],
  };
}
