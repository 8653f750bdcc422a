import { listUnder } from '$lib/base/list-under';
import type { Dice } from '../expression/dice';
import type { Entry } from '../world/types';

export interface Contender {
  entry: Entry;
  isSticky: boolean;
  /** How many of its keys matched. */
  hits: number;
}

function winnerOf<T extends Contender>(members: T[], dice: () => Dice): T | undefined {
  const best = members.reduce((most, { hits }) => Math.max(most, hits), 0);
  const left = members.filter(({ entry, hits }) => !entry.scored || hits === best);
  if (left.length === 1) return left[0];
  return (
    left.find(({ entry }) => entry.preferred) ??
    dice().pick(left, ({ entry }) => entry.weight ?? 100) ??
    left[0]
  );
}

/** The contenders, given best first, that lose a pool. `won` holds the pools that have sent an entry. */
export function poolLosers<T extends Contender>(
  contenders: T[],
  won: ReadonlySet<string>,
  dice: (pool: string) => Dice,
): Set<T> {
  const pools = new Map<string, T[]>();
  for (const contender of contenders) {
    for (const pool of contender.entry.pools ?? []) {
      listUnder(pools, pool, contender);
    }
  }
  const losers = new Set<T>();
  for (const [pool, all] of pools) {
    const members = all.filter((member) => !losers.has(member));
    const isHeld = won.has(pool) || members.some(({ isSticky }) => isSticky);
    const winner = isHeld ? undefined : winnerOf(members, () => dice(pool));
    for (const member of members) if (member !== winner && !member.isSticky) losers.add(member);
  }
  return losers;
}
