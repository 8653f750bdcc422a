// The numbers in a provider's refusal.
import type { FaultFacts } from '../model-error';

const SECONDS: Record<string, number> = { h: 3600, m: 60, s: 1, ms: 0.001 };

const LIMIT =
  /context (?:size \(|length is |length of only )(\d+)|Limit:? (\d+)(?! ?\+|\d)|(?:\d|tokens) > (\d+)|allowed \((\d+)|(\d+) maximum context/i;
const PROMPT_TOKENS =
  /(?:request|count) \((\d+)|(?:resulted in|contains|too long:|request has) (\d+)|(\d+) \+ \d+ >/i;

export function firstNumber(text: string, pattern: RegExp): number | undefined {
  return Number(pattern.exec(text)?.slice(1).find(Boolean)) || undefined;
}

export function statedSizes(text: string): FaultFacts {
  return {
    limit: firstNumber(text, LIMIT),
    promptTokens: firstNumber(text, PROMPT_TOKENS),
    requested: firstNumber(text, /requested (?:about )?(\d+)/i),
  };
}

export function statedWait(header: string | null | undefined, text: string): number | undefined {
  if (header) {
    const seconds = /^[\d.]+$/.test(header) ? +header : (Date.parse(header) - Date.now()) / 1000;
    if (!Number.isNaN(seconds)) return Math.max(0, seconds);
  }
  const stated = /(?:retryDelay":"|(?:try again|retry) (?:in|after) )((?:[\d.]+ ?(?:ms|[hms]))+)/i;
  const parts = stated.exec(text)?.[1]?.matchAll(/([\d.]+) ?(ms|[hms])/g);
  if (!parts) return firstNumber(text, /"retry_after_seconds":([\d.]+)/);
  return [...parts].reduce((sum, [, n, unit = '']) => sum + Number(n) * (SECONDS[unit] ?? 1), 0);
}

export function sayWait(seconds: number): string {
  if (seconds < 120) return `${Math.ceil(seconds)} seconds`;
  return seconds < 7200
    ? `${Math.ceil(seconds / 60)} minutes`
    : `${Math.ceil(seconds / 3600)} hours`;
}
