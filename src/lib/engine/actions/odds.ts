import { Dice } from '../expression/dice';
import { evaluate, type Scope } from '../expression/evaluate';
import type { Check } from '../world/types';

const MOST_CASES = 4000;
const SAMPLES = 2000;

/** The chance of each total, from the lowest up. */
function totalsOf(count: number, sides: number): number[] {
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const next = Array<number>(chances.length + sides - 1).fill(0);
    for (const [at, chance] of chances.entries())
      for (let face = 0; face < sides; face++)
        next[at + face] = (next[at + face] ?? 0) + chance / sides;
    chances = next;
  }
  return chances;
}

/** Dice that go through every way in which they can fall, one way for each run. */
class EveryFall extends Dice {
  private readonly rolls: { at: number; chances: number[] }[] = [];
  private used = 0;
  isCountable = true;

  override roll(count: number, sides: number): number {
    if (count * sides > MOST_CASES / 10 || sides < 1) return this.giveUp();
    const roll = (this.rolls[this.used++] ??= { at: 0, chances: totalsOf(count, sides) });
    return count + roll.at;
  }

  override integer(a: number, b: number): number {
    const low = Math.ceil(Math.min(a, b));
    return low - 1 + this.roll(1, Math.floor(Math.max(a, b)) - low + 1);
  }

  override fraction(): number {
    return this.giveUp();
  }

  /** The chance of the run that has just ended. */
  get likelihood(): number {
    return this.rolls.reduce((product, { at, chances }) => product * (chances[at] ?? 0), 1);
  }

  /** False when every way has been run. */
  advance(): boolean {
    this.used = 0;
    for (let last = this.rolls.at(-1); last; last = this.rolls.at(-1)) {
      if (++last.at < last.chances.length) return true;
      this.rolls.pop();
    }
    return false;
  }

  private giveUp(): number {
    this.isCountable = false;
    return 0;
  }
}

/** The chance that a check passes, from 0 to 1. It is exact unless there are very many dice. Undefined if the check fails to work out. */
export function oddsOf(check: Check, scope: Scope): number | undefined {
  const passes = (dice: Dice): number => {
    const [roll, against] = [check.roll, check.against].map(
      (source) => evaluate(source, { ...scope, dice: () => dice }).value,
    );
    return typeof roll === 'number' && typeof against === 'number' ? Number(roll >= against) : NaN;
  };
  const falls = new EveryFall('');
  let [odds, cases] = [0, 0];
  do odds += passes(falls) * falls.likelihood;
  while (falls.isCountable && ++cases < MOST_CASES && falls.advance());
  if (!falls.isCountable || cases >= MOST_CASES) {
    const dice = new Dice('odds');
    odds = Array.from({ length: SAMPLES }, () => passes(dice)).reduce((a, b) => a + b) / SAMPLES;
  }
  return Number.isNaN(odds) ? undefined : +odds.toFixed(9);
}
