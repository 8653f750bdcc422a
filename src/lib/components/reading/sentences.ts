import { own } from '$lib/base/json';
import { fold } from '$lib/base/text';

const SEGMENTER = new Intl.Segmenter(undefined, { granularity: 'sentence' });

export function sentencesOf(text: string): string[] {
  return Array.from(SEGMENTER.segment(text), ({ segment }) => segment.trim()).filter((sentence) =>
    /[\p{L}\p{N}]/u.test(sentence),
  );
}

/** Hands out each sentence of a growing text once, as soon as the next one has begun. */
export class SentenceFeed {
  private given: string[];

  /** `known` is text that need not be read, if the new text goes on from it. */
  constructor(known = '') {
    this.given = sentencesOf(known);
  }

  /** `isAfresh` says that what was given before no longer stands. */
  take(text: string, isWhole: boolean): { sentences: string[]; isAfresh: boolean } {
    const all = sentencesOf(text);
    const ready = isWhole ? all : all.slice(0, -1);
    const [first] = this.given;
    const isAfresh = first !== undefined && ready[0] !== undefined && !ready[0].startsWith(first);
    if (isAfresh) this.given = [];
    const sentences = ready.slice(this.given.length);
    this.given.push(...sentences);
    return { sentences, isAfresh };
  }
}

/** The player's own choice, or else one that keeps the text on this device. */
export function voiceFor<
  Voice extends Pick<SpeechSynthesisVoice, 'voiceURI' | 'localService' | 'lang' | 'default'>,
>(voices: Voice[], language: string, chosen?: string): Voice | undefined {
  const local = voices
    .filter(({ localService }) => localService)
    .sort((a, b) => Number(b.default) - Number(a.default));
  const speaks = ({ lang }: Voice): boolean => lang.slice(0, 2) === language.slice(0, 2);
  return voices.find(({ voiceURI }) => voiceURI === chosen) ?? local.find(speaks) ?? local[0];
}

const MANNERS = {
  low: { pitch: 0.7 },
  high: { pitch: 1.35 },
  slow: { rate: 0.85 },
  fast: { rate: 1.2 },
};

/** How a member of the cast sounds. A world never chooses a voice that sends the text away. */
export function mannerOf<Voice extends Pick<SpeechSynthesisVoice, 'name' | 'localService'>>(
  voices: Voice[],
  wishes: string[] = [],
): { voice?: Voice; pitch?: number; rate?: number } {
  const words = wishes.map((wish) => fold(wish).trim()).filter(Boolean);
  const voice = words
    .filter((word) => !own(MANNERS, word))
    .map((word) =>
      voices.find(({ name, localService }) => localService && fold(name).includes(word)),
    )
    .find(Boolean);
  return Object.assign(
    voice ? { voice } : {},
    ...words.map((word) => own<object>(MANNERS, word)),
  ) as object;
}
