import type { Narrator } from '../../src/lib/session/turn/narrator';

export type Half = 'tuning' | 'held-back';

/** Right or wrong, by what is measured. */
export type Marks = Record<string, boolean>;

export interface Case {
  /** Cases are split into halves within their kind. */
  kind: string;
  say: string;
  /** Plays it with this model's referee and tracker. With neither, nothing ever changes. */
  play(jobs: Pick<Narrator, 'referee' | 'track'>): Promise<{ marks: Marks; got: unknown }>;
}

/** Of each kind, the first, third, fifth and so on are for tuning. Add new cases at the end. */
export function halfOf(cases: Case[], half: Half): Case[] {
  const seen = new Map<string, number>();
  return cases.filter(({ kind }) => {
    const place = seen.get(kind) ?? 0;
    seen.set(kind, place + 1);
    return (place % 2 === 0) === (half === 'tuning');
  });
}

/** Evenly spaced, and so the same at every run. */
export function sampleOf<T>(cases: T[], most: number): T[] {
  if (cases.length <= most) return cases;
  return Array.from({ length: most }, (_, i) => cases[Math.floor((i * cases.length) / most)]);
}

export function totals(results: Marks[]): Record<string, string> {
  const names = new Set(results.flatMap(Object.keys));
  const shares = [...names].map((name) => {
    const marks = results.filter((each) => name in each);
    const right = marks.filter((each) => each[name]).length;
    return [name, `${right}/${marks.length} (${Math.round((100 * right) / marks.length)}%)`];
  });
  return Object.fromEntries(shares);
}
