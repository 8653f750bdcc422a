import { createSubscriber } from 'svelte/reactivity';
import type { Story, Summary } from '$lib/engine/story/story';
import { findProvider, IN_BROWSER } from '$lib/models/providers';
import { getConnection } from '$lib/library/connections/connections';
import { loadSummaries, saveSummaries } from '$lib/library/stories/summaries';
import { memoryOf } from '$lib/session/memory/memory-of';
import { Summariser, type SummaryModel } from '$lib/session/memory/summariser';
import { keepIndexesWarm } from '$lib/session/memory/warm-up';
import { backgroundModelFor, choiceFor } from '$lib/library/connections/narrator';
import type { Play } from '../play/play.svelte';

/** A summariser as components read it. */
export interface LiveSummariser {
  readonly current: Summariser;
}

const summarisers = new WeakMap<Play, LiveSummariser>();

async function findModel(story: Story): Promise<SummaryModel | undefined> {
  const [model, choice] = await Promise.all([backgroundModelFor(story), choiceFor(story)]);
  const connection = choice && (await getConnection(choice.connection));
  if (!model || !connection) return undefined;
  const { id, provider, background } = connection;
  const isOwnMachine = provider === IN_BROWSER || findProvider(provider)?.kind === 'local';
  return { model, yields: isOwnMachine && (background?.connection ?? id) === id };
}

function take({ runner }: Play, stored: Summary[]): void {
  const { summaries } = memoryOf(runner);
  summaries.clear();
  for (const summary of stored) summaries.set(summary.lastNode, summary);
}

/** Gives a stored story its summaries. A playtest or a tour has none. */
export function attachMemory(play: Play, stored: Summary[]): void {
  take(play, stored);
  let update: (() => void) | undefined;
  const subscribe = createSubscriber((next) => void (update = next));
  const onChange = (): void => queueMicrotask(() => update?.());
  const summariser = new Summariser(play.runner, { findModel, save: saveSummaries, onChange });
  summarisers.set(play, {
    get current() {
      subscribe();
      void play.path;
      return summariser;
    },
  });
}

export const summariserOf = (play: Play): LiveSummariser | undefined => summarisers.get(play);

/** Keeps up the indexes and the summaries while a story is on screen. */
export function keepMemory(play: Play): void {
  const summariser = summariserOf(play)?.current;
  let hasFollowed = false;
  $effect(() => keepIndexesWarm(play.runner));
  $effect(() => {
    if (play.readOnly || !summariser) return void (hasFollowed = true);
    // The tab that was writing may have added some.
    if (hasFollowed) void loadSummaries(play.runner.story.id).then((all) => take(play, all));
    return summariser.start();
  });
}
