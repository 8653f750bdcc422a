/** In characters. Long enough to make sense alone, short enough that many fit in a prompt. */
const LONGEST_PASSAGE = 360;
/** A character of Chinese or Japanese says about as much as this many letters. */
const DENSE_WEIGHT = 3;
const DENSE = /[\u2e80-\ud7ff]/;
const SENTENCE_END = /[.!?…]["'”’*_)]*\s+|[。！？][」』”）]*\s*|\n+/g;

/** The last place in a stretch of text where it can be cut: after a sentence, else after a word. */
function lastBreak(stretch: string): number {
  const sentence = [...stretch.matchAll(SENTENCE_END)].at(-1);
  if (sentence) return sentence.index + sentence[0].length;
  const splitsPair = /[\ud800-\udbff]$/.test(stretch);
  return stretch.lastIndexOf(' ') + 1 || stretch.length - Number(splitsPair);
}

/** Cuts a text into passages. Joined, they are the text again. */
export function passagesOf(text: string): string[] {
  const passages: string[] = [];
  for (let start = 0; start < text.length;) {
    const isDense = DENSE.test(text.slice(start, start + LONGEST_PASSAGE / DENSE_WEIGHT));
    const longest = LONGEST_PASSAGE / (isDense ? DENSE_WEIGHT : 1);
    const stretch = text.slice(start, start + longest);
    const length = start + longest >= text.length ? stretch.length : lastBreak(stretch);
    passages.push(stretch.slice(0, length));
    start += length;
  }
  return passages;
}
