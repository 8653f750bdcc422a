import { diffChars } from 'diff';
import { fold } from '$lib/base/text';

/** Comparing a typo with every one of a huge world's ids would make lint slow. */
const MOST_COMPARED = 200;

/** The share of two words' letters that they have in common, in order. */
function likeness(a: string, b: string): number {
  const pieces = diffChars(a, b, { maxEditLength: 4 }) ?? [];
  const shared = pieces.reduce(
    (sum, { added, removed, count }) => sum + (added || removed ? 0 : count),
    0,
  );
  return (2 * shared) / (a.length + b.length);
}

/** The id that was most likely meant, if any is close. */
export function nearest(written: string, ids: string[]): string | undefined {
  return ids
    .filter((id) => Math.abs(id.length - written.length) <= 2)
    .slice(0, MOST_COMPARED)
    .map((id) => ({ id, score: likeness(fold(written), fold(id)) }))
    .filter(({ score }) => score > 0.7)
    .sort((a, b) => b.score - a.score)[0]?.id;
}
