// How near a story is to an ending that comes of running out of something.
import { memo } from '$lib/base/memo';
import { allEffects } from '$lib/engine/behaviors/effects/table';
import { evaluateSyntax } from '$lib/engine/expression/evaluate';
import type { Syntax } from '$lib/engine/expression/syntax';
import type { GameState } from '$lib/engine/state/game-state';
import { scopeOf } from '$lib/engine/state/scope';
import type { World } from '$lib/engine/world/types';
import { literalValue } from '../lint/possible';
import { nodesOf, tryParse } from '../references/names';

/** The `hp` and the 0 of a behavior that ends the story when `hp <= 0`. */
const vitalsOf = memo(({ behaviors }: World): { value: Syntax; floor: number }[] =>
  behaviors
    .filter(({ then }) => allEffects(then).some((effect) => 'end' in effect))
    .flatMap(({ when, if: condition }) => [
      typeof when === 'object' && 'becomes' in when ? when.becomes : '',
      condition ?? '',
    ])
    .flatMap((source) => tryParse(source) ?? [])
    .flatMap(nodesOf)
    .flatMap((node) => {
      if (node.kind !== 'binary' || !/^(<=?|==)$/.test(node.operator)) return [];
      const floor = literalValue(node.right);
      return typeof floor === 'number' && (floor === 0 || node.operator !== '==')
        ? { value: node.left, floor }
        : [];
    }),
);

/** The least share that is left of any such number, against what the story began with. 1 if there is none. */
export function healthOf(world: World, start: GameState, now: GameState): number {
  const shares = vitalsOf(world).flatMap(({ value, floor }) => {
    const [full = 0, left = 0] = [start, now].map(
      (state) => Number(evaluateSyntax(value, scopeOf(world, state)).value) - floor,
    );
    return full > 0 && !Number.isNaN(left) ? Math.max(0, left / full) : [];
  });
  return Math.min(1, ...shares);
}
