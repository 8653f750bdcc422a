import { offeredActions } from '$lib/engine/behaviors/actions';
import { influencesOf } from '../lint/influences';
import { memo } from '$lib/base/memo';
import { choicesOn, isActionOpen, whyHidden } from '$lib/engine/stage/widgets';
import type { GameState } from '$lib/engine/state/game-state';
import type { Choice, World } from '$lib/engine/world/types';
import { offerOf } from '$lib/engine/actions/offer';

/** Everything that a player could press now: standard buttons, and those of widgets. */
export function pressesOf(world: World, state: GameState): Choice[] {
  const drawn = (world.widgets ?? [])
    .flatMap((widget) => (whyHidden(world, state, widget) ? [] : choicesOn(world, state, widget)))
    .filter(({ action, say }) => (action || say) && isActionOpen(world, state, action));
  return [...offeredActions(world, state).map(({ id, name }) => ({ name, action: id })), ...drawn];
}

/** The world's interface does not run here, so its hidden actions are pressed as its tests press them. */
export const pressesByCode = memo((world: World): Choice[] => {
  if (!influencesOf(world).hasCode) return [];
  const hidden = new Set(world.actions?.flatMap(({ id, hidden: is }) => (is ? id : [])));
  const presses = (world.tests ?? [])
    .flatMap(({ steps }) => steps)
    .flatMap((step) =>
      'action' in step && hidden.has(step.action)
        ? { name: step.action, action: step.action, params: step.params }
        : [],
    );
  return [...new Map(presses.map((press) => [JSON.stringify(press), press])).values()];
});

/** Those that run as they are. One that asks for a parameter is left to the player's words. */
export function readyPresses(world: World, state: GameState): Choice[] {
  return pressesOf(world, state).filter(({ action, params }) => {
    const offer = action === undefined ? undefined : offerOf(world, state, { action, params });
    return !offer?.asks.length && !offer?.refusal;
  });
}
