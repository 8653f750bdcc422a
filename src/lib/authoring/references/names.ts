import { parseExpression } from '$lib/engine/expression/parse';
import { childrenOf, type Syntax } from '$lib/engine/expression/syntax';
import { BUILT_IN_MACROS } from '$lib/engine/macros/built-in';
import { BUILT_IN_NAMES } from '$lib/engine/state/scope';
import { findTarget, splitPath, type Target } from '$lib/engine/state/targets';
import type { World } from '$lib/engine/world/types';

/** Undefined if it does not parse. */
export function tryParse(source: string): Syntax | undefined {
  try {
    return parseExpression(source);
  } catch {
    return undefined;
  }
}

export const nodesOf = (node: Syntax): Syntax[] => [node, ...childrenOf(node).flatMap(nodesOf)];

/** What a name in an expression stands for: a variable, a built-in name, or nothing. */
export function resolveName(world: World, name: string): Target | string | undefined {
  const [root = ''] = splitPath(name);
  const isBuiltIn = BUILT_IN_NAMES.includes(root) && !Object.hasOwn(world.variables, root);
  return isBuiltIn ? root : findTarget(world, name);
}

/** Whether `{{name}}` is a macro even when a variable has that id. */
export function macroWins(name: string): boolean {
  return Object.hasOwn(BUILT_IN_MACROS, name.toLowerCase()) && !/^(random|pick|roll)$/i.test(name);
}
