// The values that a world's conditions look for. Blind chance would never write "the red key".
import type { Syntax } from '$lib/engine/expression/syntax';
import type { Json } from '$lib/base/json';

import { namesReadIn } from '../references/read-world';
import type { ReadExpression } from '../references/reading';
import { literalValue } from '../lint/possible';
import { nodesOf, resolveName } from '../references/names';
import { memo } from '$lib/base/memo';

import type { World } from '$lib/engine/world/types';

export interface Clue {
  /** Inside the variable. */
  path: string[];
  value: Json;
  /** It is looked for inside what is at the path. */
  isPart: boolean;
}

type Place = { id: string; path: string[] };

function placeOf(world: World, shapes: ReadExpression['shapes'], node: Syntax): Place | undefined {
  const { ref } = shapes.get(node) ?? {};
  if (ref?.keys && shapes.get(node)?.field) return { id: ref.id, path: ref.keys };
  if (node.kind === 'member') {
    const [whole, key] = [placeOf(world, shapes, node.object), literalValue(node.key)];
    return whole && key !== undefined
      ? { ...whole, path: [...whole.path, String(key)] }
      : undefined;
  }
  const found = node.kind === 'name' ? resolveName(world, node.name) : undefined;
  return typeof found === 'object' ? found : undefined;
}

function operandsOf(node: Syntax): { sides: Syntax[]; isPart: boolean } | undefined {
  if (node.kind === 'call' && node.name === 'mentions') return { sides: node.items, isPart: true };
  if (node.kind !== 'binary' || !/[=<>]|contains/.test(node.operator)) return undefined;
  return { sides: [node.left, node.right], isPart: node.operator.endsWith('contains') };
}

function cluesIn(
  world: World,
  shapes: ReadExpression['shapes'],
  node: Syntax,
): [id: string, clue: Clue][] {
  const read =
    node.kind === 'member' || node.kind === 'name' ? placeOf(world, shapes, node) : undefined;
  // A part that is only read, as in `quests.bell`, is waiting to be true.
  if (read?.path.length) return [[read.id, { path: read.path, value: true, isPart: false }]];
  const { sides = [], isPart = false } = operandsOf(node) ?? {};
  const target = sides.map((side) => placeOf(world, shapes, side)).find(Boolean);
  const value = sides.map(literalValue).find((each) => each !== undefined);
  return target && value !== undefined ? [[target.id, { path: target.path, value, isPart }]] : [];
}

/** By variable id. */
export const cluesOf = memo((world: World) => {
  const clues = new Map<string, Clue[]>();
  for (const { mention, syntax, shapes } of namesReadIn(world).expressions) {
    if (!syntax || mention.part.kind === 'test') continue;
    for (const [id, clue] of nodesOf(syntax).flatMap((it) => cluesIn(world, shapes, it))) {
      const known = clues.get(id) ?? [];
      // A comparison comes before the parts that it reads, and says more about them.
      const isSaid = clue.value === true && known.some(({ path }) => within(path, clue.path));
      if (!isSaid) clues.set(id, [...known, clue]);
    }
  }
  return clues;
});

const within = (path: string[], outer: string[]): boolean =>
  outer.every((key, i) => key === path[i]);
