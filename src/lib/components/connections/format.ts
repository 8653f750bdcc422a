import type { ModelFacts } from '$lib/engine/prompt/model-settings';

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 0 });

export const sayCount = (count: number): string => count.toLocaleString('en');

/** A turn often costs less than a cent, so small sums keep two figures. */
export function sayDollars(dollars: number): string {
  const digits = dollars > 0 && dollars < 0.1 ? { maximumSignificantDigits: 2 } : {};
  return dollars.toLocaleString('en', { style: 'currency', currency: 'USD', ...digits });
}

export function sayFacts({ context, prices }: ModelFacts): string {
  const price =
    prices &&
    (prices.input + prices.output === 0
      ? 'free'
      : `${sayDollars(prices.input * 1e6)} in, ${sayDollars(prices.output * 1e6)} out per million tokens`);
  return [context && `${compact.format(context)} context`, price].filter(Boolean).join(' · ');
}
