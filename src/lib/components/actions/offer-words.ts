import type { Offer } from '$lib/engine/actions/offer';

/** A chance is never rounded to a certainty. */
function percent(odds: number): string {
  const rounded = Math.round(odds * 100);
  return `${odds > 0 && odds < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

/** The line under a button's name: why it is disabled, or else its price and its odds. */
export function offerWords({ refusal, price, odds }: Offer): string {
  return (
    refusal ?? [...price, ...(odds === undefined ? [] : [`${percent(odds)} chance`])].join(' · ')
  );
}
