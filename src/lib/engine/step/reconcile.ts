import { quote } from '../expression/values';
import { equal, isContainer, own, without, type Json } from '$lib/base/json';
import type { Notice } from '../story/trace';
import type { Variable, World } from '../world/types';
import { fitValue, startingValue } from '../state/convert';
import { runFormulas } from './formulas';
import type { GameState } from '../state/game-state';
import { Step } from './step';
import { variableName } from '../state/targets';

function refit(stored: Json, variable: Variable): Json {
  if (variable.type === 'json' && isContainer(stored)) return stored;
  const start = startingValue(variable);
  const fitted = fitValue(stored, variable);
  return fitted === undefined || (isContainer(start) && !isContainer(fitted)) ? start : fitted;
}

/** A stored state as today's world reads it. What is stored is not rewritten. */
export function reconcile(
  world: World,
  stored: GameState,
): { state: GameState; notices: Notice[] } {
  const step = new Step({ world, path: [], now: 0 }, stored);
  const { state } = step;
  const notices: Notice[] = [];
  for (const [id, variable] of Object.entries(world.variables)) {
    const storedAs = [id, ...(variable.formerly ?? []).toReversed()].find(
      (name) =>
        Object.hasOwn(state.variables, name) && (name === id || !own(world.variables, name)),
    );
    const before = storedAs === undefined ? undefined : state.variables[storedAs];
    // Left behind, the old id's value would come back stale if the rename were undone.
    if (storedAs !== undefined && storedAs !== id)
      state.variables = without(state.variables, storedAs);
    const after = before === undefined ? startingValue(variable) : refit(before, variable);
    state.variables[id] = after;
    if (before === undefined || equal(before, after) || variable.formula !== undefined) continue;
    const text =
      variable.player === 'hidden'
        ? 'The world has changed, and a hidden value was adjusted to fit.'
        : `The world has changed: ${variableName(id, variable)} was ${quote(before)} and is now ${quote(after)}.`;
    notices.push({ text, style: 'info' });
  }
  runFormulas(step);
  return { state, notices };
}
