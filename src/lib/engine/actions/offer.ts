// What a button shows before it is pressed. It is worked out with dice that are not the story's.
import { type JsonTable } from '$lib/base/json';
import { actionName } from '../behaviors/actions';
import { rowsOf } from '../expression/rows';
import { fieldAt, hasRows } from '../state/fields';
import type { GameState } from '../state/game-state';
import type { Directive } from '../state/operation';
import { variableName } from '../state/targets';
import { rowName } from '../state/view';
import { showValue } from '../state/words';
import { runFormulas } from '../step/formulas';
import { seenBy } from '../step/seen';
import { Step } from '../step/step';
import type { Attempt } from '../story/ruling';
import type { Action, World } from '../world/types';
import { isKnownTo } from './check';
import { askFor, type Ask } from './choices';
import { deedOf } from './deeds';
import { findAction, hasRules } from './find';
import { oddsOf } from './odds';
import { readParams, type ReadParams } from './params';
import { isHiddenFrom } from './reasons';
import { applyWhole, barrier, causeOf, changesAsked, unmetRequirement } from './trial';

export interface Offer {
  name: string;
  /** False hides the button. */
  isOpen: boolean;
  /** The parameters to ask for. None if it can run as it is. */
  asks: Ask[];
  /** What it costs, such as `8 Gold`. */
  price: string[];
  /** The chance that its check passes, from 0 to 1. */
  odds?: number;
  /** Why it is disabled. */
  refusal?: string;
}

const FIXED_DICE = 100;

/** A step on which every die shows its lowest face, or its highest. */
function rigged(world: World, state: GameState, face: number): Step {
  const dice = Array<number>(FIXED_DICE).fill(face);
  return new Step({ world, path: [], now: 0, dice }, { ...state, dice: face === 1 ? 0 : 1 });
}

/** A count in a row is a number of that thing: `1 Tea`. */
function priceName({ world, state }: Step, { variable, path }: Directive): string {
  const [row = ''] = path;
  const rows = fieldAt(world, variable, []);
  const found =
    rows && hasRows(rows) && rowsOf(state.variables[variable]).find(({ id }) => id === row);
  if (found && /^(qty|quantity|count|amount)$/i.test(path[1] ?? '')) return rowName(found);
  const name = variableName(path.at(-1) ?? variable, fieldAt(world, variable, path));
  return found ? `${name} (${rowName(found)})` : name;
}

/** What `then` takes from each number that is `spent`, or that the action requires enough of. */
function costsIn(step: Step, action: Action, param: JsonTable, real: Step): Map<string, number> {
  const required = action.require?.map((each) => each.if).join(' ') ?? '';
  const costs = new Map<string, number>();
  for (const change of changesAsked(causeOf(step, action, { param }), action.then)) {
    const { op, value } = deedOf(change);
    const { variable, path, fault } = change;
    const isPaid =
      fieldAt(real.world, variable, path)?.spent || (!path.length && required.includes(variable));
    if (
      fault ||
      !isPaid ||
      op !== 'add' ||
      typeof value !== 'number' ||
      isHiddenFrom('player', real, change)
    )
      continue;
    const name = priceName(real, change);
    costs.set(name, (costs.get(name) ?? 0) - value);
  }
  return costs;
}

function priceOf(low: Step, high: Step, action: Action, param: JsonTable): string[] {
  const [least, most, seen] = [low.fork(), high, seenBy('player', low)].map((step) =>
    costsIn(step, action, param, low),
  );
  return [...(least ?? [])].flatMap(([name, cost]) => {
    const ends = [cost, most?.get(name) ?? 0].sort((a, b) => a - b);
    if (seen?.get(name) !== cost || ends.some((end) => end < 0) || !ends[1]) return [];
    return `${[...new Set(ends)].map((end) => showValue(end)).join('–')} ${name}`;
  });
}

/** While parameters are lacking, only what does not depend on them can refuse it. */
function earlyRefusal(
  step: Step,
  action: Action,
  { params, fault }: ReadParams,
  asks: Ask[],
): string | undefined {
  const settled = action.require?.filter((each) => !/\bparam\b/.test(each.if));
  const isEmpty = asks.some(({ choices }) => choices?.length === 0);
  return (
    fault ??
    unmetRequirement(step, settled, params)?.player ??
    (isEmpty ? 'There is nothing to choose.' : undefined)
  );
}

/** Nothing in it shows a value that is hidden from the player. */
export function offerOf(world: World, state: GameState, attempt: Attempt): Offer {
  const action = findAction(world, attempt.action);
  const step = rigged(world, state, 1);
  const read = readParams(step, action, attempt.params);
  const { params: param, missing } = read;
  const offer: Offer = {
    name: actionName(world, attempt.action),
    isOpen: step.holds(action?.if, step.scope({ param })),
    asks: [],
    price: [],
  };
  if (!offer.isOpen || !hasRules(action)) return offer;

  offer.price = priceOf(step, rigged(world, state, Infinity), action, param);
  const cause = causeOf(step, action, { param });
  if (missing.length) {
    offer.asks = Object.entries(action.params ?? {})
      .filter(([id]) => missing.includes(id) || attempt.params?.[id] === undefined)
      .map(([id, each]) => askFor('player', step, id, each, param));
    offer.refusal = earlyRefusal(step, action, read, offer.asks);
  } else {
    offer.refusal = barrier(step, action, read)?.player;
    const applied = offer.refusal ? undefined : applyWhole(cause, action);
    // What a die decides may yet go the other way.
    if (applied && 'reason' in applied && !step.hasRolled) offer.refusal = applied.reason.player;
    runFormulas(step);
  }
  const { check } = action;
  if (
    check &&
    [check.roll, check.against].every((side) => isKnownTo('player', step, side, cause.locals))
  )
    offer.odds = oddsOf(check, step.scope(cause.locals));
  return offer;
}
