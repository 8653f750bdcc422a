import { untrack } from 'svelte';
import type { Script } from '$lib/engine/world/types';
import { playStep, scratchStory, storyFor } from '$lib/authoring/tests/play-script';
import type { WorldDraft } from '../draft/draft.svelte';
import { playtests, ScratchPlay } from './scratch-play.svelte';

const started = new WeakMap<WorldDraft, Promise<ScratchPlay>>();

async function start(draft: WorldDraft, script: Script = { steps: [] }): Promise<ScratchPlay> {
  const world = draft.joined(draft.world);
  const opening = world.openings[script.opening ?? 0] ? script.opening : 0;
  // A story finds its pictures and sounds by the id that its world had when it began.
  let session = await scratchStory({ ...world, id: draft.id }, { ...script, opening });
  for (const step of script.steps) {
    session = await storyFor(step, session, script);
    await playStep(session, script, step);
  }
  session.refresh({ world });
  return new ScratchPlay(session, draft);
}

/** The one scratch story of a draft. Called from a template or an effect, it follows restarts. */
export function playtestOf(draft: WorldDraft): Promise<ScratchPlay> {
  void playtests.restarts;
  const playtest = started.get(draft) ?? untrack(() => start(draft));
  started.set(draft, playtest);
  return playtest;
}

/** Starts afresh in today's world, and plays the script's steps. */
export async function restartPlaytest(draft: WorldDraft, script: Script): Promise<void> {
  const old = await playtestOf(draft);
  old.stop();
  old.close();
  const fresh = await start(draft, script);
  fresh.replies = old.replies;
  await fresh.session.change({ model: old.story.model });
  started.set(draft, Promise.resolve(fresh));
  playtests.restarts++;
}

/** Brings the playtest forward, standing at the end of a script. */
export async function loadInPlaytest(draft: WorldDraft, script: Script): Promise<void> {
  await restartPlaytest(draft, script);
  draft.showCompanion('Playtest');
}
