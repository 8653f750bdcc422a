import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import type { ProviderId } from '../../src/lib/models/providers';
import { anthropicDialect } from './dialects/anthropic';
import { chatDialect } from './dialects/chat';
import { geminiDialect } from './dialects/gemini';
import type { Fault, Refusal, Reply, Seen } from './dialects/dialect';

/** What the server does with the next request that it accepts. */
export interface Act extends Reply {
  fault?: Fault;
  refusal?: Refusal;
  /** Sent instead of the dialect's own stream. */
  raw?: string;
  /** Bytes per write. */
  split?: number;
}

function refuse(response: ServerResponse, { status, body, headers }: Refusal) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(JSON.stringify(body));
}

async function stream(response: ServerResponse, text: string, { split, end }: Act) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const bytes = Buffer.from(text);
  const step = split ?? bytes.length;
  for (let at = 0; at < bytes.length; at += step) {
    await new Promise((written) => response.write(bytes.subarray(at, at + step), written));
    await setImmediate();
  }
  if (end === 'drop') response.socket?.end();
  else if (end !== 'stall') response.end();
}

/** A loopback server that speaks as one provider, and refuses what its documentation refuses. */
export async function strictServer(provider: ProviderId) {
  const dialect =
    provider === 'anthropic'
      ? anthropicDialect
      : provider === 'gemini'
        ? geminiDialect
        : chatDialect(provider);
  const acts: Act[] = [];
  const seen: Seen[] = [];

  const server = createServer(async (request, response) => {
    response.setHeader('access-control-allow-origin', '*');
    if (request.method === 'OPTIONS') {
      response.setHeader('access-control-allow-headers', dialect.headers.join(', '));
      return response.end();
    }
    const text = Buffer.concat(await request.toArray()).toString();
    const path = request.url ?? '';
    const call = {
      path,
      headers: request.headers,
      body: text ? JSON.parse(text) : {},
      status: 200,
    };
    seen.push(call);
    const page = dialect.get(call);
    const refusal = page ?? dialect.check(call);
    const act: Act = refusal ? {} : (acts.shift() ?? { text: 'The lamp gutters.' });
    const answer = refusal ?? act.refusal ?? (act.fault && dialect.faults[act.fault]);
    call.status = answer?.status ?? 200;
    if (answer) refuse(response, answer);
    else await stream(response, act.raw ?? dialect.stream(act, call), act);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    seen,
    will: (...next: Act[]) => void acts.push(...next),
    close() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
}

export type StrictServer = Awaited<ReturnType<typeof strictServer>>;
