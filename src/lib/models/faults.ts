import { isTable } from '$lib/base/json';
import { shorten } from '$lib/base/text';
import { ModelError, type FaultKind } from './model-error';

/** Who failed, as far as a message needs to know. */
export interface Caller {
  name: string;
  key: string;
  model?: string;
  widen?: string;
}

/** An error as a provider sent it: in a response, or inside a stream (then with no status). */
export interface Complaint {
  body: unknown;
  status?: number;
  retryAfter?: string | null;
}

/** In order, as words are surer than statuses: a 429 may mean no credit, and a 400 a wrong key. */
const SIGNS: [FaultKind, RegExp, ...statuses: number[]][] = [
  ['key', /API_KEY_INVALID|authentication_error|(invalid|incorrect)[ _](x-)?api[ _-]key/i, 401],
  ['credit', /insufficient[ _](quota|balance|credit)|billing_error|credit balance|PerDay/i, 402],
  [
    'overflow',
    /context[ _](length|size|window)|(prompt|input) is too long|request.too.large|exceeds the maximum number of tokens|too large for model|reduce the length/i,
    413,
  ],
  ['moderation', /moderation|flagged|content[ _](filter|policy)|Content Exists Risk/i],
  [
    'model',
    /model_not_found|invalid[ _]model|not a valid model|no endpoints found|unknown model|"model: |\bmodels?\b.{0,120}(not found|not exist|decommissioned)/i,
  ],
  ['busy', /overloaded|rate[ _]limit|RESOURCE_EXHAUSTED/i, 408, 429, 502, 503, 504, 529],
];

const SECONDS: Record<string, number> = { h: 3600, m: 60, s: 1, ms: 0.001 };

function statedWait(header: string | null | undefined, text: string): number | undefined {
  if (header) {
    const seconds = /^[\d.]+$/.test(header) ? +header : (Date.parse(header) - Date.now()) / 1000;
    if (!Number.isNaN(seconds)) return Math.max(0, seconds);
  }
  const stated = /(?:retryDelay":"|(?:try again|retry) (?:in|after) )((?:[\d.]+ ?(?:ms|[hms]))+)/i;
  const parts = stated.exec(text)?.[1]?.matchAll(/([\d.]+) ?(ms|[hms])/g);
  return (
    parts && [...parts].reduce((sum, [, n, unit = '']) => sum + Number(n) * (SECONDS[unit] ?? 1), 0)
  );
}

function firstNumber(text: string, pattern: RegExp): number | undefined {
  return Number(pattern.exec(text)?.slice(1).find(Boolean)) || undefined;
}

const LIMIT =
  /context (?:size \(|length is |length of only )(\d+)|Limit:? (\d+)|> (\d+) maximum|allowed \((\d+)|(\d+) maximum context/i;
const PROMPT_TOKENS = /(?:request|count) \((\d+)|(?:resulted in|contains|too long:) (\d+)/i;

function wordsOf(body: unknown): string {
  if (Array.isArray(body)) return wordsOf(body[0]);
  if (!isTable(body)) return typeof body === 'string' && !body.startsWith('<') ? body : '';
  const inner = body.error ?? body.message ?? body.detail ?? body.msg;
  return inner === undefined ? '' : wordsOf(inner);
}

export function sayWait(seconds: number): string {
  if (seconds < 120) return `${Math.ceil(seconds)} seconds`;
  return seconds < 7200
    ? `${Math.ceil(seconds / 60)} minutes`
    : `${Math.ceil(seconds / 3600)} hours`;
}

export function blocked(name: string): ModelError {
  return new ModelError(
    'moderation',
    `${name} blocked this turn with its content filter. Reword your move, or switch to another model.`,
  );
}

export function cut(name: string): ModelError {
  return new ModelError(
    'cut',
    `The reply from ${name} was cut off before it finished. Check your connection, then try again.`,
  );
}

/** Turns a provider's error into its cause and fix. */
export function explain({ body, status, retryAfter }: Complaint, caller: Caller): ModelError {
  const { name, key, model } = caller;
  const hide = (text: string): string => (key ? text.replaceAll(key, '…') : text);
  const text = JSON.stringify(body ?? '').slice(0, 8000);
  const code = status ?? firstNumber(text, /"code":"?(\d{3})\b/);
  const words = shorten(hide(wordsOf(body)).trim(), 240);
  const said = words ? ` It said: “${words}”` : '';
  const [kind] =
    SIGNS.find(([, sign, ...codes]) => sign.test(text) || codes.includes(code ?? 0)) ?? [];

  switch (kind) {
    case 'key':
      // Not quoted: providers repeat part of the key.
      return new ModelError(
        kind,
        key
          ? `${name} did not accept the key. Copy it again, whole, or make a new one, and paste it into the connection.`
          : `${name} needs a key. Paste one into the connection.`,
      );
    case 'credit':
      return new ModelError(
        kind,
        text.includes('PerDay')
          ? `Today’s quota at ${name} is used up. Wait until tomorrow, add credit there, or switch to another model.`
          : `Your account at ${name} has no credit left. Add credit there, or switch to another model.`,
      );
    case 'overflow':
      return new ModelError(
        kind,
        `The prompt is too long for this model’s context at ${name}. ${caller.widen ?? 'Switch to a model with a larger context, or lower the context size in the connection’s settings.'}`,
        { limit: firstNumber(text, LIMIT), promptTokens: firstNumber(text, PROMPT_TOKENS) },
      );
    case 'moderation':
      return blocked(name);
    case 'model':
      return new ModelError(
        kind,
        `${name} has no model called “${hide(model ?? '')}”, or your key may not use it. Pick another model from its list.`,
      );
    case 'busy': {
      const wait = statedWait(retryAfter, text);
      const limited = code === 429 || /rate[ _]limit/i.test(text);
      const cause = limited ? 'has reached its rate limit for you' : 'is overloaded';
      const when = wait && wait > 1 ? sayWait(wait) : 'a minute';
      return new ModelError(
        kind,
        `${name} ${cause}. Try again in ${when}, or switch to another model.`,
        { wait },
      );
    }
  }
  if (code === 403) {
    return new ModelError(
      'key',
      `${name} refused access. Check the key and what it may use.${said}`,
    );
  }
  if (status === 404 || status === 405) {
    return new ModelError(
      'unreachable',
      `${name} has no model service at this address. Check the address (most end in /v1) and the model.${said}`,
    );
  }
  if (code === 400 || code === 422) {
    return new ModelError(
      'parameter',
      `${name} refused the request. Clear the connection’s advanced settings, or switch to another model.${said}`,
      { refusal: hide(text) },
    );
  }
  const cause = status ? `failed with error ${status}` : 'failed in the middle of its reply';
  return new ModelError(
    'server',
    `${name} ${cause}. Try again, or switch to another model.${said}`,
  );
}
