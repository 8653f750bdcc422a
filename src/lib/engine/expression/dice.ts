import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { LIMITS } from '$lib/base/limits';

/** Spreads text over 32 bits, so that neighbouring seeds give unrelated rolls. */
export function hash(text: string): number {
  let h = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) h = Math.imul(h ^ text.charCodeAt(i), 0x01000193);
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}

/** A stream of rolls that depends on its seed alone. */
export class Dice {
  private readonly generator;

  /** `read` is told of each die, and says what it shows. */
  constructor(
    seed: string,
    private readonly read: (face: number, sides: number) => number = (face) => face,
  ) {
    this.generator = xoroshiro128plusFromState([0, 1, 2, 3].map((word) => hash(`${word}:${seed}`)));
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return uniformFloat64(this.generator);
  }

  /** Both ends are included. */
  integer(a: number, b: number): number {
    const low = Math.ceil(Math.min(a, b));
    return low + Math.floor(this.fraction() * (Math.floor(Math.max(a, b)) - low + 1));
  }

  chance(percent: number): boolean {
    return this.fraction() * 100 < percent;
  }

  roll(count: number, sides: number): number {
    if (count > LIMITS.dice)
      throw new Error(`${count} dice is past the limit of 1,000 dice in a roll.`);
    if (sides < 1) throw new Error('A die needs at least one side.');
    let total = 0;
    for (let i = 0; i < count; i++) total += this.read(this.integer(1, sides), sides);
    return total;
  }

  /** Undefined if there are no choices, or none has any weight. */
  pick<T>(choices: T[], weightOf: (choice: T, index: number) => number = () => 1): T | undefined {
    const weights = choices.map(weightOf);
    let mark = this.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    return choices[weights.findIndex((weight) => (mark -= weight) < 0)];
  }
}
