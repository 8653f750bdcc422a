import { holds } from '../expression/evaluate';
import { isKnownTo } from '../state/cast';
import type { GameState } from '../state/game-state';
import { scopeOf } from '../state/scope';
import type { EntryRecord, PromptRecord } from '../story/trace';
import type { Entry, World } from '../world/types';
import { isEntryOn, timerPhase } from './eligibility';
import { isAlwaysOn } from './entry-index';

export interface EntryReason {
  entry: Entry;
  reason:
    | EntryRecord['reason']
    | 'kept'
    | 'switched off'
    | 'condition false'
    | 'no key'
    | 'delayed'
    | 'resting';
  key?: string;
}

/** Every entry's fate in one prompt. `state` is the turn's as `beginTurn` leaves it. */
export function entryReasons(
  world: World,
  state: GameState,
  record: PromptRecord,
  speaker?: string,
): EntryReason[] {
  const recorded = new Map(record.entries.map((each) => [each.id, each]));
  const scope = scopeOf(world, state);
  const reasonFor = (entry: Entry): EntryReason['reason'] => {
    if (!isKnownTo(entry, speaker)) return 'kept';
    if (!isEntryOn(world, state, entry)) return 'switched off';
    if (isAlwaysOn(entry)) return 'always';
    const phase = timerPhase(state, entry);
    if (phase === 'delayed' || phase === 'resting') return phase;
    return holds(entry.if, scope) ? 'no key' : 'condition false';
  };
  return world.entries.map((entry) => {
    const { reason = reasonFor(entry), key } = recorded.get(entry.id) ?? {};
    return { entry, reason, key };
  });
}
