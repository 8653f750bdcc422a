import { onTestFinished } from 'vitest';
import { endpointOf } from '../../src/lib/models/endpoint';
import { PROVIDERS, type ProviderId } from '../../src/lib/models/providers';
import { remoteModel, type RemoteOptions } from '../../src/lib/models/remote/remote-model';
import { GOOD_KEY } from './dialects/dialect';
import { strictServer } from './strict-server';

/** A model behind a strict server that lasts as long as the test. */
export async function connect(id: ProviderId, name = 'teller', options?: RemoteOptions) {
  const server = await strictServer(id);
  onTestFinished(async () => void (await server.close()));
  const endpoint = endpointOf(PROVIDERS[id], server.url, GOOD_KEY);
  return { server, endpoint, model: remoteModel(endpoint, { id: name }, options) };
}

export const refusal = (status: number, message: string, more: object = {}) => ({
  refusal: { status, body: { error: { message, ...more } } },
});
