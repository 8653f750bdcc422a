import { own } from '$lib/base/json';
import { expandMacros } from '../macros/expand';
import { memo } from '$lib/base/memo';
import { isOn } from '../state/access';
import { runFormulas } from '../step/formulas';
import type { GameState } from '../state/game-state';
import type { Step } from '../step/step';
import type { Behavior } from '../world/types';
import { applyEffects } from './effects/table';
import type { Locals } from './triggers/rule';
import { kindAwaited, matchTrigger } from './triggers/table';
import type { GameEvent, Values } from '../step/events';

export const DEFAULT_ROUNDS = 5;

interface Firing {
  behavior: Behavior;
  locals: Locals;
}

const byPriority = memo((behaviors: Behavior[]) =>
  behaviors
    .toSorted((a, b) => (b.priority ?? 0) - (a.priority ?? 0))
    .map((behavior) => ({ behavior, awaits: kindAwaited(behavior.when) })),
);

/** Why a behavior must sit out, although its trigger came and its condition holds. */
export function restingReason(
  state: GameState,
  { id, cooldown = 0, maxFires = Infinity }: Behavior,
): 'cooldown' | 'spent' | undefined {
  const fires = own(state.fires, id);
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

/** Tests every behavior against the state as it stands. No effect applies until all are tested. */
function findFirings(step: Step, events: GameEvent[], done: Set<Behavior>): Firing[] {
  const { world, state } = step;
  const kinds = new Set(events.map(({ kind }) => kind));
  const awake = byPriority(world.behaviors).filter(({ awaits }) => kinds.has(awaits));
  return awake.flatMap(({ behavior }) => {
    if (done.has(behavior) || !isOn(world, state, 'behavior', behavior)) return [];
    const matches = events.flatMap((event) => matchTrigger(step, behavior.when, event));
    const locals = matches.find((match) => step.holds(behavior.if, step.scope(match)));
    if (!locals) {
      if (matches[0] && behavior.otherwise) {
        const text = expandMacros(behavior.otherwise, step, `behavior:${behavior.id}`, matches[0]);
        if (!step.trace.notices.some((notice) => notice.text === text))
          step.trace.notices.push({ text, style: 'warning' });
      }
      return [];
    }
    if (restingReason(state, behavior)) return [];
    done.add(behavior);
    const { chance, id } = behavior;
    return chance === undefined || step.dice(`behavior:${id}`).chance(chance)
      ? [{ behavior, locals }]
      : [];
  });
}

function fire(step: Step, { behavior, locals }: Firing): GameEvent[] {
  const { id, cooldown, maxFires, code } = behavior;
  const { state, trace } = step;
  if (cooldown || maxFires !== undefined) {
    state.fires[id] = { count: (own(state.fires, id)?.count ?? 0) + 1, turn: state.turn };
  }
  trace.fired.push(code ? { id, event: { ...locals.event, params: locals.param } } : { id });
  return applyEffects({ step, id, locals }, behavior.then);
}

/** Runs rounds of behaviors until nothing more fires. Each behavior fires once at most. */
export function runChain(step: Step, first: GameEvent[]): void {
  const rounds = step.world.settings?.rounds ?? DEFAULT_ROUNDS;
  const done = new Set<Behavior>();
  let events = first;
  for (let round = 1; ; round++) {
    step.scene.onRound?.(step, events);
    const firings = findFirings(step, events, done);
    if (!firings.length) return;
    if (round > rounds) {
      const names = firings.map(({ behavior }) => behavior.name ?? behavior.id).join(', ');
      return step.fault(
        `The chain of behaviors stopped after ${rounds} rounds. These did not fire: ${names}.`,
      );
    }
    const before = valuesOf(step.state);
    events = firings.flatMap((firing) => fire(step, firing));
    events.push(endBatch(step, before));
  }
}
