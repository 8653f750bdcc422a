import type { ModelFacts } from '$lib/engine/prompt/model-settings';
import { endpointName, type Endpoint } from '../endpoint';
import { ModelError } from '../model-error';
import { adapterOf, notAModelServer, sendHttp } from '../wire/http';

const LIST_SECONDS = 30;

interface LmStudioList {
  models: { key: string; loaded_instances: { id: string; config: { context_length: number } }[] }[];
}

async function getJson(endpoint: Endpoint, path: string, signal: AbortSignal): Promise<unknown> {
  return (await sendHttp(endpoint, path, { signal })).json();
}

/** Two local servers give the context size that is really loaded only through their own API. */
async function withLoadedContext(
  models: ModelFacts[],
  endpoint: Endpoint,
  signal: AbortSignal,
): Promise<ModelFacts[]> {
  const root = { ...endpoint, url: endpoint.url.replace(/\/v1$/, '') };
  if (endpoint.provider.contextSource === 'koboldcpp') {
    const answer = await getJson(root, '/api/extra/true_max_context_length', signal);
    return models.map((model) => ({ ...model, context: (answer as { value: number }).value }));
  }
  const list = (await getJson(root, '/api/v1/models', signal)) as LmStudioList;
  return models.map((model) => {
    const loaded = list.models.find(({ key }) => key === model.id)?.loaded_instances[0];
    return { ...model, context: loaded?.config.context_length };
  });
}

/** llama.cpp lists its model for anyone, and guards this route. Older builds lack it. */
async function checkOptionalKey(endpoint: Endpoint, signal: AbortSignal): Promise<void> {
  const root = { ...endpoint, url: endpoint.url.replace(/\/v1$/, '') };
  await getJson(root, endpoint.provider.guardedRoute ?? '', signal).catch((error: unknown) => {
    if (error instanceof ModelError && error.kind === 'key') throw error;
  });
}

/** The models that write text. Asking for them is also the check of the key and the address. */
export async function listModels(endpoint: Endpoint): Promise<ModelFacts[]> {
  const { keyCheck, guardedRoute, contextSource, unserved } = endpoint.provider;
  const signal = AbortSignal.timeout(LIST_SECONDS * 1000);
  try {
    if (keyCheck) await getJson(endpoint, keyCheck, signal);
    const listed = await adapterOf(endpoint).list((path) => getJson(endpoint, path, signal));
    if (guardedRoute) await checkOptionalKey(endpoint, signal);
    const named = listed.filter(({ id }) => typeof id === 'string' && !unserved?.test(id));
    const models = [...new Map(named.map((model) => [model.id, model])).values()];
    if (!contextSource) return models;
    // Older versions lack the route, and then the usual size is assumed.
    return await withLoadedContext(models, endpoint, signal).catch(() => models);
  } catch (error) {
    if (error instanceof ModelError) throw error;
    if (!signal.aborted) throw notAModelServer(endpoint);
    throw new ModelError(
      'stalled',
      `${endpointName(endpoint)} did not answer in ${LIST_SECONDS} seconds. Check the address, and try again.`,
    );
  }
}
