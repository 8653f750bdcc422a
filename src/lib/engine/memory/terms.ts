import { stemmer } from 'stemmer';

const UNSPACED =
  '\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';
/** A run of a script written without spaces, or a word of any other. */
const RUN = new RegExp(
  `((?:(?=[\\p{L}\\p{M}])[${UNSPACED}])+)|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`,
  'gu',
);
const PLAIN_WORD = /[a-z0-9]+/g;
const BEYOND_PLAIN = /[^\0-\x7f\u2010-\u2027]/;
const HAN = /\p{sc=Han}/u;
/** Without a stemmer for a language, a word's start stands for all of its forms. */
const STEM_LENGTH = 6;
const STEMS_KEPT = 5000;

/** English words that carry grammar and no subject. Other languages' are found by being common. */
const GRAMMAR = new Set(
  `a about after all also am an and any are as at be because been before being both but by can could d
  did didn do does doesn doing don for from had has have having he her here hers him his how i if in
  into is isn it its just ll m me more most much my no nor not of on or other our out over re s she
  should so some such t than that the their them then there these they this those to too up us ve
  very was wasn we were what when where which while who whom whose why will with would you your`.split(
    /\s+/,
  ),
);

const stems = new Map<string, string>();

function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    if (stems.size >= STEMS_KEPT) stems.clear();
    if (GRAMMAR.has(word)) stem = '';
    else stem = BEYOND_PLAIN.test(word) ? word.slice(0, STEM_LENGTH) : stemmer(word);
    stems.set(word, stem);
  }
  return stem;
}

/** With no spaces to go by, each pair of characters is a term, and so is each Han character. */
function pairsOf(run: string): string[] {
  const characters = [...run];
  return characters.flatMap((character, i) => [
    ...(HAN.test(character) || characters.length === 1 ? [character] : []),
    ...(i > 0 ? [characters[i - 1] + character] : []),
  ]);
}

/** What a text is indexed and sought by, repeats included. */
export function termsOf(text: string): string[] {
  // Plain English is matched several times faster without the Unicode classes.
  const terms = BEYOND_PLAIN.test(text)
    ? [...text.normalize('NFKC').toLowerCase().matchAll(RUN)].flatMap(([word, unspaced]) =>
        unspaced ? pairsOf(unspaced) : stemOf(word),
      )
    : (text.toLowerCase().match(PLAIN_WORD) ?? []).map(stemOf);
  return terms.filter(Boolean);
}
