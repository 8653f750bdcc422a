import { hexColor } from '$lib/engine/stage/colors';
import { findTarget } from '$lib/engine/state/targets';
import type { ProblemPath } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import { fieldOf, problem, type LintProblem } from './finding';
import { partsOfKind, type WorldPart } from '../parts/parts';
import { TYPE_WORDS } from '$lib/engine/state/convert';
import { fieldsAlong } from '$lib/engine/state/fields';
import { aboutWidget } from '../kinds/widgets';
import { namesReadIn } from '../references/read-world';

function unreadColor(item: WorldPart, path: ProblemPath, color: string | undefined): LintProblem[] {
  if (color === undefined || hexColor(color)) return [];
  const message = `"${color}" is not a hex colour, so it is not used. Write one such as "#1d6470".`;
  return [problem('not-drawn', fieldOf(item, ...path), message)];
}

function widgetProblems(world: World, item: WorldPart<'widget'>): LintProblem[] {
  const { data } = item;
  if (!aboutWidget(data).prints || !('variable' in data) || !data.variable) return [];
  const found = data.type === 'bar' ? unreadColor(item, ['color'], data.color) : [];
  const target = findTarget(world, data.variable);
  if (
    !target ||
    !fieldsAlong(world, target.id, target.path).some(({ player }) => player === 'hidden')
  )
    return found;
  const message = `"${data.variable}" is hidden from the player, so this ${data.type} is never drawn.`;
  return [...found, problem('not-drawn', fieldOf(item, 'variable'), message)];
}

/** The parts of a world's look that play would leave out without a word. */
export function notDrawn(world: World): LintProblem[] {
  const colors = partsOfKind(world, 'theme').flatMap((item) =>
    (['light', 'dark'] as const).flatMap((scheme) =>
      Object.entries(world.theme?.[scheme] ?? {}).flatMap(([role, color]) =>
        unreadColor(item, [scheme, role], color),
      ),
    ),
  );
  return [...colors, ...partsOfKind(world, 'widget').flatMap((it) => widgetProblems(world, it))];
}

export function widgetTypes(world: World): LintProblem[] {
  return [...namesReadIn(world).targets].flatMap(([mention, { type: has }]) => {
    const { part, path, source } = mention;
    if (part.kind !== 'widget') return [];
    const wants = path.at(-1) === 'from' ? 'json' : (aboutWidget(part.data).prints ?? 'anything');
    // Text may hold a list, as JSON or with commas.
    if (!has || wants === 'anything' || has === wants || (has === 'string' && wants === 'json'))
      return [];
    const message = `This ${part.data.type} shows ${TYPE_WORDS[wants]}, but "${source}" is ${TYPE_WORDS[has]}. Choose another variable or widget.`;
    return problem('type-mismatch', mention, message);
  });
}
