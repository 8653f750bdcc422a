import { listModels } from '$lib/models/remote/catalog';
import { endpointOf } from '$lib/models/endpoint';
import { findProvider, PROVIDERS } from '$lib/models/providers';
import { remoteModel } from '$lib/models/remote/remote-model';
import type { Narrator } from '$lib/session/turn/narrator';
import { liveNarrator } from '$lib/session/turn/live-narrator';

interface ProviderFlags {
  provider?: string;
  model?: string;
  url?: string;
}

/** `context` is a script's own budget for the prompt. With it, the model list is not fetched. */
export async function narratorFromFlags(
  { provider: name = 'custom', model: id, url = '' }: ProviderFlags,
  context: number | undefined,
): Promise<Narrator> {
  const provider = findProvider(name.toLowerCase().replace(/[ ._-]/g, ''));
  if (!provider) {
    throw new Error(
      `There is no provider “${name}”. Use one of: ${Object.keys(PROVIDERS).join(', ')}.`,
    );
  }
  if (!id) throw new Error('Name the model too, with --model ID.');
  if (!url && !provider.url)
    throw new Error('Name a provider with --provider, or an address with --url.');
  const endpoint = endpointOf(provider, url, process.env.TALELOOM_KEY ?? '');
  // Whatever stops the list stops the first call too, and is reported with that step.
  const listed = context === undefined ? await listModels(endpoint).catch(() => []) : [];
  const facts = listed.find((model) => model.id === id) ?? { id };
  const model = remoteModel(endpoint, facts, { settings: { promptBudget: context } });
  return liveNarrator(model);
}
