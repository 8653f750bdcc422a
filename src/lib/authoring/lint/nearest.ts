import { fold } from '$lib/base/text';

const pairsOf = (word: string): string[] => {
  const padded = ` ${fold(word)} `;
  return Array.from({ length: padded.length - 1 }, (_, i) => padded.slice(i, i + 2));
};

/** Comparing a typo with every one of a huge world's ids would make lint slow. */
const MOST_COMPARED = 200;

/** The id that was most likely meant: the one that shares over half of its letter pairs. */
export function nearest(written: string, ids: string[]): string | undefined {
  const wanted = pairsOf(written);
  const scored = ids
    .filter((id) => Math.abs(id.length - written.length) <= 2)
    .slice(0, MOST_COMPARED)
    .map((id) => {
      const pairs = pairsOf(id);
      const shared = pairs.filter((pair) => wanted.includes(pair)).length;
      return { id, score: (2 * shared) / (pairs.length + wanted.length) };
    });
  return scored.filter(({ score }) => score > 0.5).sort((a, b) => b.score - a.score)[0]?.id;
}
