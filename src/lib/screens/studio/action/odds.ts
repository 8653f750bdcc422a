import type { JsonTable } from '$lib/base/json';
import { choicesOf } from '$lib/engine/actions/choices';
import { oddsOf } from '$lib/engine/actions/odds';
import type { GameState } from '$lib/engine/state/game-state';
import { Step } from '$lib/engine/step/step';
import type { Action, World } from '$lib/engine/world/types';

const MOST_CASES = 12;

interface Case {
  /** The choices that it stands for. */
  names: string[];
  param: JsonTable;
}

/** The chance that an action's check passes, for each choice of the parameters that the check reads. */
export function oddsByChoice(
  world: World,
  state: GameState,
  { check, params = {} }: Action,
): { label: string; odds: number }[] {
  if (!check) return [];
  const step = new Step({ world, path: [], now: 0 }, state);
  let cases: Case[] = [{ names: [], param: {} }];
  for (const [id, declared] of Object.entries(params)) {
    if (!`${check.roll} ${check.against}`.includes(id)) continue;
    const usual = declared.start ?? declared.min ?? 0;
    cases = cases
      .flatMap(({ names, param }) =>
        (choicesOf(step, declared, param) ?? [{ value: usual, name: String(usual) }]).map(
          ({ value, name }) => ({
            names: [...names, name],
            param: { ...param, [id]: value },
          }),
        ),
      )
      .slice(0, MOST_CASES);
  }
  return cases.flatMap(({ names, param }) => {
    const odds = oddsOf(check, step.scope({ param }));
    return odds === undefined ? [] : { label: names.join(', '), odds };
  });
}

/** Only a certainty is 0% or 100%. */
export function percentOf(odds: number): string {
  const whole = Math.round(100 * odds);
  return odds > 0 && !whole ? 'under 1%' : odds < 1 && whole === 100 ? 'over 99%' : `${whole}%`;
}
