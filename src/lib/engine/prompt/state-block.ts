import { passingRules } from './passing-rules';
import { viewFor } from '../state/view';
import { equal } from '$lib/base/json';
import type { LiveVariable } from '../state/access';
import type { Step } from '../step/step';
import { sealed } from '../story/tags';
import { oneLine, recentChanges } from './changes';
import { startingValue } from '../state/fit';

const LONGEST_VALUE = 50_000;

/** What follows the player's message: the values, what lately happened to them, and the reminder. */
export function stateBlock(
  step: Step,
  shown: LiveVariable[],
  writable: LiveVariable[],
  tracking = false,
): string {
  const { world, state } = step;
  const mode = world.settings?.showState ?? 'all';
  const canWrite = new Set(writable.map(({ id }) => id));
  const taught = world.settings?.lesson === false ? [] : writable;
  const isShown = new Set(mode === 'none' ? [] : shown.map(({ id }) => id));
  const values = shown
    .filter(
      ({ id, variable }) =>
        isShown.has(id) && (mode === 'all' || !equal(state.variables[id], startingValue(variable))),
    )
    .map(
      ({ id }) =>
        `${id}: ${oneLine(viewFor('model', world, state, id), LONGEST_VALUE)}${canWrite.has(id) ? '' : ' (read-only)'}`,
    );
  return [
    sealed('game-state', values),
    passingRules(step, shown, taught, tracking),
    sealed('last-turn-changes', recentChanges(step)),
    taught.length
      ? '<state-reminder>End your reply with a directive for each value that it changes.</state-reminder>'
      : '',
  ]
    .filter(Boolean)
    .join('\n');
}
