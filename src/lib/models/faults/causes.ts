import type { FaultFacts, FaultKind } from '../model-error';
import { firstNumber, sayWait, statedSizes } from './figures';

/** Who failed, as far as a message needs to know. */
export interface Caller {
  name: string;
  key: string;
  model?: string;
  widen?: string;
}

interface Cause {
  kind: FaultKind;
  sign?: RegExp;
  statuses?: number[];
  /** The cause, then the fix. */
  tell(call: Caller & { wait?: number; status?: number }): string;
  facts?(text: string): FaultFacts;
}

const OR_SWITCH = 'or switch to another model.';
const again = (wait = 0): string =>
  `Try again in ${wait > 1 ? sayWait(wait) : 'a minute'}, ${OR_SWITCH}`;

export const FILTERED: Cause = {
  kind: 'moderation',
  sign: /moderation|flagged|content[ _](filter|policy)|Content Exists Risk/i,
  tell: ({ name }) =>
    `${name} blocked this turn with its content filter. Reword your move, ${OR_SWITCH}`,
};

export const FAILED: Cause = {
  kind: 'server',
  tell: ({ name, status }) =>
    `${name} ${status ? `failed with error ${status}` : 'failed in the middle of its reply'}. Try again, ${OR_SWITCH}`,
};

/** The first that fits is the cause. Words are surer than statuses: a 429 may mean no credit. */
export const CAUSES: Cause[] = [
  {
    kind: 'key',
    sign: /API_KEY_INVALID|authentication_error|(invalid|incorrect)[ _](x-)?api[ _-]key/i,
    statuses: [401],
    tell: ({ name, key }) =>
      key
        ? `${name} did not accept the key. Copy it again, whole, or make a new one, and paste it into the connection.`
        : `${name} needs a key. Paste one into the connection.`,
  },
  {
    kind: 'credit',
    sign: /limit: 0\b/,
    tell: ({ name }) =>
      `This model has no free tier at ${name}. Set up billing there, ${OR_SWITCH}`,
  },
  {
    kind: 'credit',
    sign: /PerDay|models-per-day/,
    tell: ({ name }) =>
      `You have reached your daily limit at ${name}. Wait until tomorrow, add credit there, ${OR_SWITCH}`,
  },
  {
    kind: 'credit',
    sign: /enforced_spend_limit_reached|API usage limits/,
    tell: ({ name }) =>
      `You have reached your monthly spending limit at ${name}. Raise it there, wait for next month, ${OR_SWITCH}`,
  },
  {
    kind: 'credit',
    sign: /Key limit exceeded/i,
    tell: ({ name }) =>
      `This key has reached the spending limit set for it at ${name}. Raise it there, ${OR_SWITCH}`,
  },
  {
    kind: 'credit',
    sign: /can only afford|Prompt tokens limit exceeded/i,
    tell: ({ name }) =>
      `Your credit at ${name} is too low for this request. Add credit there, or switch to a cheaper model.`,
    facts: (text) => ({ affordable: firstNumber(text, /can only afford (\d+)/i) }),
  },
  {
    kind: 'credit',
    sign: /insufficient[ _](quota|balance|credit)|billing_error|credit balance/i,
    statuses: [402],
    tell: ({ name }) =>
      `Your account at ${name} has no credit left. Add credit there, ${OR_SWITCH}`,
  },
  {
    kind: 'overflow',
    sign: /too large.{0,200}tokens per min/i,
    tell: ({ name }) =>
      `The prompt is more than your plan at ${name} takes in a minute. Change your plan there, ${OR_SWITCH}`,
    facts: statedSizes,
  },
  {
    kind: 'overflow',
    sign: /context[ _](length|size|window|limit)|(prompt|input) is too long|request.too.large|exceeds the maximum number of tokens|too large for model|reduce the length/i,
    statuses: [413],
    tell: ({ name, widen }) =>
      `The prompt is too long for this model’s context at ${name}. ${widen ?? 'Switch to a model with a larger context, or lower the context size in the connection’s settings.'}`,
    facts: statedSizes,
  },
  FILTERED,
  {
    kind: 'model',
    sign: /data policy/i,
    tell: ({ name }) =>
      `Your privacy settings at ${name} rule out every host of this model. Change them there, ${OR_SWITCH}`,
  },
  {
    kind: 'model',
    sign: /only supported in v1\/responses|not a chat model/i,
    tell: ({ name, model }) =>
      `${name} does not offer “${model}” through Chat Completions, which Taleloom speaks. Pick another model from its list.`,
  },
  {
    kind: 'model',
    sign: /no longer available|decommissioned|has been deprecated/i,
    tell: ({ name, model }) =>
      `${name} has closed “${model}” to you. Pick a newer model from its list.`,
  },
  {
    kind: 'model',
    sign: /must be verified|PUP_LIMITED_DISABLED/,
    tell: ({ name }) =>
      `Your account at ${name} may not use this model as it stands. Look at your account there, ${OR_SWITCH}`,
  },
  {
    kind: 'model',
    sign: /location is not supported|unsupported_country|not available in your (region|country)/i,
    tell: ({ name }) =>
      `${name} does not offer this model in your region. Switch to another model.`,
  },
  {
    kind: 'parameter',
    sign: /no endpoints found that (support|can handle)/i,
    tell: ({ name }) =>
      `No host of this model at ${name} takes such a request. Clear the connection’s advanced settings, ${OR_SWITCH}`,
  },
  {
    kind: 'model',
    sign: /model_not_found|invalid[ _]model|not a valid model|no endpoints found|unknown model|"model: |\bmodels?\b.{0,120}(not found|not exist)/i,
    tell: ({ name, model }) =>
      `${name} has no model called “${model}”, or your key may not use it. Pick another model from its list.`,
  },
  {
    kind: 'busy',
    sign: /rate-limited upstream/i,
    tell: ({ name, wait }) => `This model’s host is limiting calls from ${name}. ${again(wait)}`,
  },
  {
    kind: 'busy',
    sign: /rate[ _]limit|RESOURCE_EXHAUSTED/i,
    statuses: [429],
    tell: ({ name, wait }) => `${name} has reached its rate limit for you. ${again(wait)}`,
  },
  {
    kind: 'busy',
    sign: /overloaded/i,
    statuses: [408, 502, 503, 504, 529],
    tell: ({ name, wait }) => `${name} is overloaded. ${again(wait)}`,
  },
  {
    kind: 'key',
    statuses: [403],
    tell: ({ name }) => `${name} refused access. Check the key and what it may use.`,
  },
  {
    kind: 'unreachable',
    statuses: [404, 405],
    tell: ({ name }) =>
      `${name} has no model service at this address. Check the address (most end in /v1) and the model.`,
  },
  {
    kind: 'parameter',
    statuses: [400, 422],
    tell: ({ name }) =>
      `${name} refused the request. Clear the connection’s advanced settings, ${OR_SWITCH}`,
  },
];
