/** Tokens per character, for text written with spaces and for Chinese, Japanese and Korean. */
export interface TokenRates {
  spaced: number;
  dense: number;
}

export const DEFAULT_RATES: TokenRates = { spaced: 0.25, dense: 1 };

const FIRST_DENSE_CODE = 0x2e80;
const BEYOND_LATIN = /[^\0-\u024f]/;

/** Characters weighted by kind. Alphabets beyond Latin take about twice the tokens. */
export function measureText(text: string): TokenRates {
  if (!BEYOND_LATIN.test(text)) return { spaced: text.length, dense: 0 };
  let spaced = 0;
  let dense = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= FIRST_DENSE_CODE) dense++;
    else spaced += code < 0x250 ? 1 : 2;
  }
  return { spaced, dense };
}

export function estimateTokens(text: string, rates: TokenRates = DEFAULT_RATES): number {
  const { spaced, dense } = measureText(text);
  return Math.ceil(spaced * rates.spaced + dense * rates.dense);
}

const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

/**
 * Moves the rates towards a provider's own count of `text`. Each kind of character takes the
 * blame in proportion to its share, so English prompts leave the rate for Chinese alone.
 */
export function correctRates(rates: TokenRates, text: string, counted: number): TokenRates {
  const size = measureText(text);
  const estimate = estimateTokens(text, rates);
  // A short prompt is mostly template, and a count far too low comes from a server that trimmed it.
  if (estimate < 50 || counted < estimate * 0.4) return rates;
  const spaced = (size.spaced * rates.spaced) / estimate;
  const dense = (size.dense * rates.dense) / estimate;
  const step = (0.8 * (counted / estimate - 1)) / (spaced ** 2 + dense ** 2);
  return {
    spaced: clamp(rates.spaced * (1 + step * spaced), 0.15, 1.5),
    dense: clamp(rates.dense * (1 + step * dense), 0.4, 4),
  };
}
