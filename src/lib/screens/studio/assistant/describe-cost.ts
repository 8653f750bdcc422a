import type { Usage } from '$lib/engine/story/node';
import { totalOf } from '$lib/models/cost';
import { counted } from '$lib/ui/format';
import { sayCount, sayDollars } from '$lib/components/connections/format';

/** A call that is running or was stopped has no count of tokens, and some servers never give one. */
export function describeCost(calls: number, usage: Usage[]): string {
  const { input, output, cost, unpriced } = totalOf(usage);
  const made = counted(calls, 'call');
  if (!usage.length) return `${made} · no count of tokens from the provider`;
  const least = (isPartial: boolean): string => (isPartial ? 'at least ' : '');
  const isShort = usage.length < calls;
  return [
    made,
    `${least(isShort)}${sayCount(input)} tokens in, ${sayCount(output)} out`,
    cost === undefined ? 'price unknown' : least(isShort || unpriced > 0) + sayDollars(cost),
  ].join(' · ');
}
