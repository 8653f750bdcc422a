import type { ModelFacts } from '$lib/engine/prompt/model-settings';
import type { ModelChoice } from '$lib/engine/story/story';
import { freeId } from '$lib/base/text';
import { endpointName, type Endpoint } from '$lib/models/endpoint';
import type { Connection } from '$lib/storage/connection-records';
import {
  listConnections,
  saveConnection,
  saveKey,
  updateConnection,
  type KeyKeeping,
} from './connections';
import { newId } from '$lib/base/new-id';
import { forgetLessons } from './open-model';

/** Saves a checked address and key, as a new connection or over the one at that same address. */
export async function saveEndpoint(
  provider: string,
  endpoint: Endpoint,
  keeping: KeyKeeping,
  saved?: Connection,
): Promise<Connection> {
  const taken = new Set((await listConnections()).map(({ name }) => name));
  const connection: Connection = {
    ...(saved ?? { id: newId(), name: freeId(endpointName(endpoint), taken, ' '), model: '' }),
    provider,
    url: endpoint.url,
    keyed: endpoint.key !== '',
  };
  await saveKey(connection.id, endpoint.key, keeping);
  await saveConnection(connection);
  return connection;
}

/** Adds a model to those that the connection offers, with the list's latest facts. */
export async function saveModel(connection: Connection, facts: ModelFacts): Promise<ModelChoice> {
  const known = connection.models ?? (connection.model ? [{ id: connection.model }] : []);
  const models = [facts, ...known.filter(({ id }) => id !== facts.id)];
  await updateConnection(connection.id, { models, model: connection.model || facts.id });
  forgetLessons();
  return { connection: connection.id, model: facts.id };
}

/** Makes it the model that new stories start with. */
export function markUsed({ connection, model }: ModelChoice): Promise<void> {
  return updateConnection(connection, { model, usedAt: Date.now() });
}
