import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface ChatRequest {
  messages: { role: string; content: string }[];
  [field: string]: unknown;
}

/** A chunk of text, or something to wait for before the next one. */
type Chunk = string | Promise<unknown>;

export type Answer =
  | string
  | Chunk[]
  /** The stream ends with no finish. */
  | { cut: Chunk[] }
  | { status: number; message: string };

/** A Chat Completions server on loopback that gives the answers queued for it. */
export class MockModel {
  readonly requests: ChatRequest[] = [];
  /** Answers when the queue is empty. */
  fallback: (request: ChatRequest) => Answer = () => 'Nothing stirs.';
  /** The context size that the model list reports. */
  context = 32_000;
  /** Token counts to report at the end of each answer. */
  usage?: { prompt_tokens: number; completion_tokens: number };
  url = '';
  /** Of every request that reached it. */
  readonly paths: (string | undefined)[] = [];
  private readonly queue: Answer[] = [];
  private readonly server: Server = createServer(async (request, response) => {
    this.paths.push(request.url);
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-headers', 'authorization, content-type');
    if (request.method === 'OPTIONS') return response.end();
    if (request.method === 'GET')
      return response.end(JSON.stringify({ data: [{ id: 'mock', context_length: this.context }] }));
    const body = JSON.parse(await text(request));
    this.requests.push(body);
    await this.answer(response, this.queue.shift() ?? this.fallback(body));
  });

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/v1`;
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  will(...answers: Answer[]) {
    this.queue.push(...answers);
  }

  /** Everything in the latest request, as one text. */
  get lastPrompt() {
    return (
      this.requests
        .at(-1)
        ?.messages.map(({ content }) => content)
        .join('\n') ?? ''
    );
  }

  private async answer(response: ServerResponse, answer: Answer) {
    if (typeof answer === 'object' && 'status' in answer) {
      return response
        .writeHead(answer.status)
        .end(JSON.stringify({ error: { message: answer.message } }));
    }
    const isCut = typeof answer === 'object' && 'cut' in answer;
    const send = (choice: object) =>
      response.write(`data: ${JSON.stringify({ choices: [choice] })}\n\n`);
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    for (const chunk of isCut ? answer.cut : [answer].flat()) {
      if (typeof chunk === 'string') send({ delta: { content: chunk } });
      else await chunk;
    }
    if (!isCut) send({ delta: {}, finish_reason: 'stop' });
    if (this.usage)
      response.write(`data: ${JSON.stringify({ choices: [], usage: this.usage })}\n\n`);
    response.end(isCut ? '' : 'data: [DONE]\n\n');
  }
}

/** A pause in a stream that the test ends. */
export function pause() {
  let resume!: () => void;
  const paused = new Promise<void>((resolve) => (resume = resolve));
  return { paused, resume };
}
