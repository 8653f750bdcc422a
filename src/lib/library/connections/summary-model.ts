import type { Story } from '$lib/engine/story/story';
import { findProvider, IN_BROWSER } from '$lib/models/providers';
import type { SummaryModel } from '$lib/session/core/setup';
import { getConnection } from './connections';
import { backgroundModelFor, choiceFor } from './narrator';

export async function findSummaryModel(story: Story): Promise<SummaryModel | undefined> {
  const [model, choice] = await Promise.all([backgroundModelFor(story), choiceFor(story)]);
  const connection = choice && (await getConnection(choice.connection));
  if (!model || !connection) return undefined;
  const { id, provider, background } = connection;
  const isOwnMachine = provider === IN_BROWSER || findProvider(provider)?.kind === 'local';
  return { model, yields: isOwnMachine && (background?.connection ?? id) === id };
}
