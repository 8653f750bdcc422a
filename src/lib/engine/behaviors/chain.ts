import { own } from '$lib/base/json';
import { LIMITS } from '$lib/base/limits';
import type { EachRow } from '../step/each';
import { matchesOf, type Match } from './matches';
import { expandForPlayer } from '../macros/expand';
import { memo } from '$lib/base/memo';
import { isOn } from '../state/access';
import { runFormulas } from '../step/formulas';
import type { GameState } from '../state/game-state';
import type { Step } from '../step/step';
import type { Behavior } from '../world/types';
import { applyEffects } from './effects/table';
import { kindAwaited } from './triggers/table';
import type { GameEvent, Values } from '../step/events';

export const DEFAULT_ROUNDS = 5;

interface Firing extends Match {
  behavior: Behavior;
}

/** What one chain has done so far. */
interface Chain {
  /** By behavior, a mark for each row and each event's parameters with which it has had its turn. */
  done: Map<string, Set<string>>;
  matches: number;
}

/** A behavior with `each` rests and is counted row by row. */
const firesKey = (id: string, row?: EachRow): string => (row ? `${id}:${row.mark}` : id);

const byPriority = memo((behaviors: Behavior[]) =>
  behaviors
    .toSorted((a, b) => (b.priority ?? 0) - (a.priority ?? 0))
    .map((behavior) => ({ behavior, awaits: kindAwaited(behavior.when) })),
);

/** Why a behavior must sit out, although its trigger came and its condition holds. */
export function restingReason(
  state: GameState,
  { id, cooldown = 0, maxFires = Infinity }: Behavior,
  row?: EachRow,
): 'cooldown' | 'spent' | undefined {
  if (!cooldown && maxFires === Infinity) return undefined;
  const fires = own(state.fires, firesKey(id, row));
  if ((fires?.count ?? 0) >= maxFires) return 'spent';
  return fires && state.turn < fires.turn + cooldown ? 'cooldown' : undefined;
}

export function valuesOf({ variables, turn, opening, ending }: GameState): Values {
  return { variables: { ...variables }, turn, opening, ending };
}

/** Settles formulas after a batch of writes, and returns the event that tells behaviors of it. */
export function endBatch(step: Step, before: Values): GameEvent {
  runFormulas(step);
  return { kind: 'batch', before };
}

function sayOtherwise(step: Step, { id, otherwise }: Behavior, { locals }: Match): void {
  const text = otherwise && expandForPlayer(otherwise, step, `behavior:${id}`, locals);
  if (text && !step.trace.notices.some((notice) => notice.text === text))
    step.trace.notices.push({ text, style: 'warning' });
}

/** Adds each way in which these events fire a behavior. */
function addFirings(
  step: Step,
  behavior: Behavior,
  events: GameEvent[],
  chain: Chain,
  firings: Firing[],
): void {
  const { id, chance, when } = behavior;
  const awaits = kindAwaited(when);
  let unmet: Match | undefined;
  let isMet = false;
  for (const event of events) {
    if (chain.matches > LIMITS.firings) break;
    if (event.kind !== awaits) continue;
    for (const match of matchesOf(step, behavior, event)) {
      const { locals, row } = match;
      chain.matches++;
      const params = awaits === 'event' ? JSON.stringify(Object.entries(locals.param).sort()) : '';
      const mark = (row?.mark ?? '') + params;
      if (chain.done.get(id)?.has(mark)) continue;
      if (behavior.if !== undefined && !step.holds(behavior.if, step.scope(locals))) {
        unmet ??= match;
        continue;
      }
      isMet = true;
      if (restingReason(step.state, behavior, row)) continue;
      if (!chain.done.get(id)?.add(mark)) chain.done.set(id, new Set([mark]));
      if (chance === undefined || step.dice(`behavior:${id}`).chance(chance))
        firings.push({ behavior, locals, row });
    }
  }
  if (unmet && !isMet) sayOtherwise(step, behavior, unmet);
}

/** Tests every behavior against the state as it stands. No effect applies until all are tested. */
function findFirings(step: Step, events: GameEvent[], chain: Chain): Firing[] {
  const { world, state } = step;
  const kinds = new Set(events.map(({ kind }) => kind));
  const firings: Firing[] = [];
  for (const { behavior, awaits } of byPriority(world.behaviors))
    if (kinds.has(awaits) && isOn(world, state, 'behavior', behavior))
      addFirings(step, behavior, events, chain, firings);
  return firings;
}

function fire(step: Step, { behavior, locals, row }: Firing): GameEvent[] {
  const { id, cooldown, maxFires, code } = behavior;
  const { state, trace } = step;
  if (cooldown || maxFires !== undefined) {
    // An event may have come twice in this round.
    if (restingReason(state, behavior, row)) return [];
    const key = firesKey(id, row);
    state.fires[key] = { count: (own(state.fires, key)?.count ?? 0) + 1, turn: state.turn };
  }
  if (code)
    trace.fired.push({
      id,
      event: { ...locals.event, params: locals.param, ...(row && { row: row.id }) },
    });
  else if (!row || trace.fired.at(-1)?.id !== id) trace.fired.push({ id });
  return applyEffects({ step, id, locals, row: row && { ...row } }, behavior.then);
}

/** Runs rounds of behaviors until nothing more fires. A behavior fires once at most for each
 * row, and for each set of parameters that its event is raised with. */
export function runChain(step: Step, first: GameEvent[]): void {
  const rounds = step.world.settings?.rounds ?? DEFAULT_ROUNDS;
  const chain: Chain = { done: new Map(), matches: 0 };
  let events = first;
  for (let round = 1; ; round++) {
    step.scene.onRound?.(step, events);
    const firings = findFirings(step, events, chain);
    if (chain.matches > LIMITS.firings)
      return step.fault(
        'The chain of behaviors stopped at the limit of 50,000 triggers in one move.',
      );
    if (!firings.length) return;
    if (round > rounds) {
      const names = [...new Set(firings.map(({ behavior }) => behavior.name ?? behavior.id))].join(
        ', ',
      );
      return step.fault(
        `The chain of behaviors stopped after ${rounds} rounds. These did not fire: ${names}.`,
      );
    }
    const before = valuesOf(step.state);
    const raised: GameEvent[] = [];
    step.inBulk(() => firings.forEach((firing) => raised.push(...fire(step, firing))));
    events = [...raised, endBatch(step, before)];
  }
}
