import type { Story } from '$lib/engine/story/story';
import { findProvider, IN_BROWSER } from '$lib/models/providers';
import type { SummaryModel } from '$lib/session/core/setup';
import { getConnection } from './connections';
import { modelsFor } from './narrator';

/** A story that has no model yet, as an imported one, is sent nowhere until the player sends. */
export async function findSummaryModel(
  story: Pick<Story, 'model'>,
): Promise<SummaryModel | undefined> {
  const models = story.model && (await modelsFor(story));
  const connection = models && (await getConnection(models.choice.connection));
  if (!connection) return undefined;
  const { id, provider, background } = connection;
  const isOwnMachine = provider === IN_BROWSER || findProvider(provider)?.kind === 'local';
  return {
    model: models.background,
    yields: isOwnMachine && (background?.connection ?? id) === id,
  };
}
