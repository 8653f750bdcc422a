import type { Prices } from '$lib/engine/prompt/model-settings';
import type { Usage } from '$lib/engine/story/node';

type Counts = Omit<Usage, 'job' | 'model'>;

/** A cost that the provider reported stands. */
export function priced(usage: Counts, prices: Prices | undefined): Counts {
  if (!prices || usage.cost !== undefined) return usage;
  const { input, cached, output } = usage;
  const cost =
    (input - cached) * prices.input +
    cached * (prices.cached ?? prices.input) +
    output * prices.output;
  return { ...usage, cost };
}

export interface Total extends Counts {
  calls: number;
  /** Calls whose price is not known, and so are missing from `cost`. */
  unpriced: number;
}

export function totalOf(calls: readonly Usage[]): Total {
  const total: Total = { calls: calls.length, unpriced: 0, input: 0, cached: 0, output: 0 };
  for (const { input, cached, output, cost } of calls) {
    total.input += input;
    total.cached += cached;
    total.output += output;
    if (cost === undefined) total.unpriced++;
    else total.cost = (total.cost ?? 0) + cost;
  }
  return total;
}
