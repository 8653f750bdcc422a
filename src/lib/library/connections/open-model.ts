import type { ModelFacts } from '$lib/engine/prompt/model-settings';
import type { TokenRates } from '$lib/base/tokens';
import { browserModel } from '$lib/models/browser/browser-model';
import type { Endpoint } from '$lib/models/endpoint';
import type { Lessons } from '$lib/models/lessons';
import type { Model } from '$lib/models/model';
import { findProvider, IN_BROWSER, PROVIDERS } from '$lib/models/providers';
import { remoteModel } from '$lib/models/remote/remote-model';
import type { Connection } from '$lib/storage/connection-records';
import { readKey } from './connections';
import { setting } from '../settings';

/** By connection and model. Limits and refusals last a visit, as servers get reconfigured. */
const lessonsLearned = new Map<string, Lessons>();

export function forgetLessons(): void {
  lessonsLearned.clear();
}

/** Undefined while its key is forgotten. */
async function endpointFor(connection: Connection): Promise<Endpoint | undefined> {
  const provider = findProvider(connection.provider) ?? PROVIDERS.custom;
  const key = (await readKey(connection.id))?.key ?? '';
  return connection.keyed && !key ? undefined : { provider, url: connection.url, key };
}

export function factsOf(connection: Connection, id: string): ModelFacts {
  return connection.models?.find((model) => model.id === id) ?? { id };
}

export async function openModel(connection: Connection, id: string): Promise<Model | undefined> {
  const endpoint = await endpointFor(connection);
  if (!endpoint || !id) return undefined;
  const facts = factsOf(connection, id);
  const rates = setting<TokenRates | undefined>(`token-rates:${id}`, undefined);
  const name = `${connection.id} ${id}`;
  const lessons = lessonsLearned.get(name) ?? {
    rates: await rates.get(),
    // Losing a correction costs nothing but a rougher estimate.
    onRates: (corrected) => void rates.set(corrected).catch(() => undefined),
  };
  lessonsLearned.set(name, lessons);
  return connection.provider === IN_BROWSER
    ? browserModel(connection.id, facts, connection, lessons)
    : remoteModel(endpoint, facts, { settings: connection, lessons });
}
