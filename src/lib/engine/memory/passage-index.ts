import { listUnder } from '$lib/base/list-under';
import { termsOf } from './terms';

// BM25's two constants: how soon repeats stop counting, and how much length counts against a passage.
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.5;
/** The share of a passage's score that goes to those one, two and three away: an answer follows its question. */
const NEARBY_SHARES = [0.4, 0.25, 0.1];
/** With more terms than this between them, one passage is not near another. */
const FARTHEST_TERMS = 30;
/** A term in more than this share of the passages adds to a score, but recalls nothing alone. */
const COMMON_SHARE = 0.2;
const NEVER_COMMON = 3;
/** Passages that score under this share of the best one are noise. */
const WEAKEST_SHARE = 0.15;

/** The `passage`th passage of the `source`th source. */
export interface Hit {
  source: number;
  passage: number;
}

/** How many of a rising list's numbers are below a limit. */
function countBelow(list: readonly number[], limit: number): number {
  let low = 0;
  for (let high = list.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((list[middle] ?? 0) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Finds passages in a list of sources that mostly grows at its end, as a path does. It holds numbers
 * and no text. A source is never mutated, so one that was edited or left behind is seen to differ.
 */
export class PassageIndex<Source> {
  private readonly sources: Source[] = [];
  /** For each source, the number of its first passage. */
  private readonly starts: number[] = [];
  /** For each passage, how many terms it has. */
  private readonly lengths: number[] = [];
  /** For each term, the passages that have it, once for every time that they do. */
  private readonly postings = new Map<string, number[]>();

  constructor(private readonly passagesOf: (source: Source) => string[]) {}

  /** Makes the index agree with the first `count` sources, adding `most` at most. True once it does. */
  update(sources: readonly Source[], count = sources.length, most = Infinity): boolean {
    let same = 0;
    while (same < count && this.sources[same] === sources[same]) same++;
    if (same < count) this.dropFrom(same);
    const end = Math.min(count, same + most);
    for (const source of sources.slice(same, end)) this.add(source);
    return end === count;
  }

  /** The passages of the first `count` sources that bear on some weighted texts, best first. */
  search(
    sources: readonly Source[],
    count: number,
    query: [string, number][],
    most: number,
    mayRead?: (source: number) => boolean,
  ): Hit[] {
    this.update(sources, count);
    const scores = this.score(query, this.starts[count] ?? this.lengths.length);
    for (let source = 0; mayRead && source < count; source++)
      if (!mayRead(source)) scores.fill(0, this.starts[source], this.starts[source + 1]);
    const weakest = scores.reduce((best, score) => Math.max(best, score), 0) * WEAKEST_SHARE;
    const found: number[] = [];
    scores.forEach((score, at) => score > weakest && found.push(at));
    return found
      .sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || b - a)
      .slice(0, most)
      .map((at) => {
        const source = countBelow(this.starts, at + 1) - 1;
        return { source, passage: at - (this.starts[source] ?? 0) };
      });
  }

  /** Only the first `size` passages count, so a score never depends on what else is indexed. */
  private score(query: [string, number][], size: number): Float32Array {
    const weights = new Map<string, number>();
    for (const [text, weight] of query) {
      for (const term of termsOf(text)) weights.set(term, Math.max(weight, weights.get(term) ?? 0));
    }
    const { lengths } = this;
    const usualLength = lengths.slice(0, size).reduce((sum, length) => sum + length, 0) / size;
    const rare = new Float32Array(size);
    const common = new Float32Array(size);
    for (const [term, weight] of weights) {
      const list = this.postings.get(term) ?? [];
      const end = countBelow(list, size);
      let holders = 0;
      for (let i = 0; i < end; i++) if (list[i] !== list[i + 1]) holders++;
      const worth = weight * Math.log(1 + (size - holders + 0.5) / (holders + 0.5));
      const into = holders > Math.max(NEVER_COMMON, size * COMMON_SHARE) ? common : rare;
      for (let i = 0, times = 1; i < end; i++, times++) {
        const at = list[i] ?? 0;
        if (at === list[i + 1]) continue;
        const bulk = 1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * (lengths[at] ?? 0)) / usualLength;
        into[at] = (into[at] ?? 0) + (worth * times) / (times + SATURATION * bulk);
        times = 0;
      }
    }
    const scores = rare.slice();
    rare.forEach((score, at) => {
      if (!score) return;
      for (const way of [-1, 1]) {
        let [near, between] = [at + way, 0];
        for (const share of NEARBY_SHARES) {
          if (near < 0 || near >= size || between > FARTHEST_TERMS) break;
          scores[near] = (scores[near] ?? 0) + score * share;
          between += lengths[near] ?? 0;
          near += way;
        }
      }
    });
    return scores.map((score, at) => score && score + (common[at] ?? 0));
  }

  private add(source: Source): void {
    this.sources.push(source);
    this.starts.push(this.lengths.length);
    for (const passage of this.passagesOf(source)) {
      const terms = termsOf(passage);
      const at = this.lengths.push(terms.length) - 1;
      for (const term of terms) {
        listUnder(this.postings, term, at);
      }
    }
  }

  private dropFrom(source: number): void {
    const first = this.starts[source];
    if (first === undefined) return;
    this.sources.length = this.starts.length = source;
    this.lengths.length = first;
    for (const [term, list] of this.postings) {
      list.length = countBelow(list, first);
      if (!list.length) this.postings.delete(term);
    }
  }
}
