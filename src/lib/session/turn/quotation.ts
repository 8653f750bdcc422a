import { fold } from '$lib/base/text';

/** Letters and digits alone, since a model copies punctuation and emphasis loosely. */
const bare = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');

/** Whether a model's quotation is in the text. An ellipsis may stand for words left out. */
export function isQuoted(quote: string, text: string): boolean {
  const pieces = quote
    .split(/…|\.{3}/)
    .map(bare)
    .filter(Boolean);
  const letters = bare(text);
  // One character is a word in Chinese, but proves nothing in an alphabet.
  return (
    /..|\p{Ideographic}/u.test(pieces.join('')) && pieces.every((piece) => letters.includes(piece))
  );
}
