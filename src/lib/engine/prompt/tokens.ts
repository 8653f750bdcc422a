/** Tokens per character, for text written with spaces and for Chinese, Japanese and Korean. */
export interface TokenRates {
  spaced: number;
  dense: number;
}

export const DEFAULT_RATES: TokenRates = { spaced: 0.25, dense: 1 };

const FIRST_DENSE_CODE = 0x2e80;

/** Characters weighted by kind. Alphabets beyond Latin take about twice the tokens. */
export function measureText(text: string): TokenRates {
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
