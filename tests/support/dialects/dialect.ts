import type { IncomingHttpHeaders } from 'node:http';
import type { z } from 'zod';

export const GOOD_KEY = 'sk-good-0123456789';
/** What every stream reports. The input includes the cached tokens. */
export const COUNTS = { input: 120, cached: 100, output: 7 };

export type Fault = 'credit' | 'rate' | 'overload' | 'overflow';

export interface Reply {
  text?: string;
  thinking?: string;
  tools?: { name: string; input: object }[];
  finish?: 'length' | 'blocked';
  /** Ends the stream this way, after its text and before its finish. */
  end?: 'close' | 'drop' | 'stall' | 'error';
}

export interface Refusal {
  status: number;
  body: unknown;
  headers?: Record<string, string>;
}

export interface Seen {
  path: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  status: number;
}

export interface Dialect {
  /** The request headers that its preflight allows. */
  headers: string[];
  /** Answers every route but the one that streams. */
  get(request: Seen): Refusal | undefined;
  check(request: Seen): Refusal | undefined;
  faults: Record<Fault, Refusal>;
  stream(reply: Reply, request: Seen): string;
}

export const pieces = (text = '') => text.match(/.{1,5}/gsu) ?? [];
export const data = (chunk: unknown) => `data: ${JSON.stringify(chunk)}\n\n`;

/** Names the first thing wrong with a body, as providers do. */
export function firstIssue(schema: z.ZodType, body: unknown): string | undefined {
  const issue = schema.safeParse(body).error?.issues[0];
  if (issue?.code === 'unrecognized_keys') return `Unsupported parameter: '${issue.keys[0]}'`;
  return issue && `${issue.path.join('.')}: ${issue.message}`;
}

/** Turns alternate, and start and end with the user. */
export const alternates = (turns: { role: string }[]) =>
  turns.length % 2 === 1 && turns.every(({ role }, i) => (role === 'user') === (i % 2 === 0));

/** Strict modes want every object closed and every key required. */
export function isPortable(schema: unknown): boolean {
  const {
    type,
    properties = {},
    required,
    additionalProperties,
  } = schema as {
    type?: string;
    properties?: object;
    required?: string[];
    additionalProperties?: boolean;
  };
  if (type !== 'object') return !('minimum' in Object(schema) || 'maximum' in Object(schema));
  return (
    additionalProperties === false &&
    Object.entries(properties).every(([key, part]) => required?.includes(key) && isPortable(part))
  );
}
