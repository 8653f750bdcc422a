import { estimateTokens, type TokenRates } from '$lib/base/tokens';
import { shorten } from '$lib/base/text';

/** The text, or as much of its start as fits. */
export function shortenToTokens(text: string, most: number, rates: TokenRates): string {
  let kept = text;
  for (let size; kept && (size = estimateTokens(kept, rates)) > most;) {
    const length = Math.floor((kept.length * most) / size) - 1;
    kept = length > 1 ? shorten(text, length) : '';
  }
  return kept;
}
