import { childrenOf, type Syntax } from '$lib/engine/expression/syntax';
import { syntaxOf } from '../lint/references';
import type { World } from '$lib/engine/world/types';
import { patched, unlessEmpty } from './fields';
import { findItem, itemsOf, replaceItem, type Items, type Kind } from './items';
import { EXPRESSION_FIELDS, variableRewriter } from './rename-variable';
import { rewriteWorld, type Rewriter } from './rewrite';

const ID_FIELDS: Record<Exclude<Kind, 'variable'>, string[]> = {
  opening: ['openings'],
  entry: ['entry'],
  group: ['group'],
  behavior: ['behavior', 'removeInstruction'],
  action: ['action'],
};

/** The texts that an expression compares with the built-in name `opening`. */
function openingsIn(node: Syntax): Syntax[] {
  const sides = childrenOf(node);
  const compares =
    node.kind === 'binary' && sides.some((side) => side.kind === 'name' && side.name === 'opening');
  return compares
    ? sides.flatMap((side) => (side.kind === 'list' ? side.items : side))
    : sides.flatMap(openingsIn);
}

function idRewriter(
  world: World,
  kind: Exclude<Kind, 'variable'>,
  from: string,
  to: string,
): Rewriter {
  // An instruction takes its behavior's id unless it has its own, which a rename leaves alone.
  const isOwnId = world.behaviors.some(({ then }) =>
    then.some((e) => 'instruct' in e && e.id === from),
  );
  const fields = ID_FIELDS[kind].filter((field) => field !== 'removeInstruction' || !isOwnId);
  return {
    text(text, field = '') {
      if (fields.includes(field)) return text === from ? to : text;
      const syntax =
        kind === 'opening' && EXPRESSION_FIELDS.has(field) ? syntaxOf(text) : undefined;
      return (syntax ? openingsIn(syntax) : [])
        .filter((node) => node.kind === 'literal' && node.value === from)
        .reduceRight(
          (all, { start, end }) => all.slice(0, start) + JSON.stringify(to) + all.slice(end),
          text,
        );
    },
  };
}

function renameVariable(world: World, from: string, to: { id: string; name: string }): World {
  const rewritten = rewriteWorld(world, variableRewriter(world, from, to.id));
  const variable = findItem(rewritten, 'variable', from);
  if (!variable) return world;
  const formerly = [...(variable.formerly ?? []), from].filter((id) => id !== to.id);
  const next = patched<Items['variable']>(variable, { ...to, formerly: unlessEmpty(formerly) });
  return replaceItem(rewritten, 'variable', from, next);
}

/** Gives an item a new name and id, and rewrites all that refers to it. */
export function renameItem(
  world: World,
  kind: Kind,
  from: string,
  to: { id: string; name: string },
): World {
  if (kind === 'variable') return renameVariable(world, from, to);
  // While another item has the old id, what refers to it still means something.
  const isOnlyOne = itemsOf(world, kind).filter(({ id }) => id === from).length === 1;
  const rewritten = isOnlyOne ? rewriteWorld(world, idRewriter(world, kind, from, to.id)) : world;
  const item = findItem(rewritten, kind, from);
  return item ? replaceItem(rewritten, kind, from, { ...item, ...to }) : world;
}
