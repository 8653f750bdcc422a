import { hexColor } from '$lib/engine/stage/colors';
import { findTarget } from '$lib/engine/state/targets';
import type { ProblemPath } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import { fieldOf, problem, type LintProblem } from './finding';
import { partsOfKind, type WorldPart } from '../parts/parts';

function unreadColor(item: WorldPart, path: ProblemPath, color: string | undefined): LintProblem[] {
  if (color === undefined || hexColor(color)) return [];
  const message = `"${color}" is not a hex colour, so it is not used. Write one such as "#1d6470".`;
  return [problem('not-drawn', fieldOf(item, ...path), message)];
}

function widgetProblems(world: World, item: WorldPart<'widget'>): LintProblem[] {
  const { data } = item;
  if (data.type === 'picture' || data.type === 'map' || data.type === 'buttons') return [];
  const found = data.type === 'bar' ? unreadColor(item, ['color'], data.color) : [];
  if (findTarget(world, data.variable)?.variable.player !== 'hidden') return found;
  const message = `"${data.variable}" is hidden from the player, so this ${data.type} is never drawn.`;
  return [...found, problem('not-drawn', fieldOf(item, 'variable'), message)];
}

/** The parts of a world's look that play would leave out without a word. */
export function notDrawn(world: World): LintProblem[] {
  const colors = partsOfKind(world, 'world').flatMap((item) =>
    (['light', 'dark'] as const).flatMap((scheme) =>
      Object.entries(world.theme?.[scheme] ?? {}).flatMap(([role, color]) =>
        unreadColor(item, ['theme', scheme, role], color),
      ),
    ),
  );
  return [...colors, ...partsOfKind(world, 'widget').flatMap((it) => widgetProblems(world, it))];
}
