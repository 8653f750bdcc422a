import { parseExpression } from '$lib/engine/expression/parse';
import { namesIn, type Syntax } from '$lib/engine/expression/syntax';
import { BUILT_IN_MACROS } from '$lib/engine/macros/built-in';
import { memo } from '$lib/base/memo';
import { BUILT_IN_NAMES } from '$lib/engine/state/scope';
import { findTarget, splitPath, type Target } from '$lib/engine/state/targets';
import type { ProblemPath } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import { findPart, refTo, type PartRef } from '../parts/parts';
import { type PartKind } from '../parts/table';
import { mentionsOf, type Mention, type Use } from './mentions';

export type { PartKind, PartRef };

export interface Reference {
  from: PartRef;
  to: PartRef;
  use: Use;
  /** The field that holds it, from the top of the world. */
  path: ProblemPath;
}

/** Undefined if it does not parse. */
export function syntaxOf(source: string): Syntax | undefined {
  try {
    return parseExpression(source);
  } catch {
    return undefined;
  }
}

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

export const MACRO = /\{\{(?:getvar::)?([^{}:/]+)\}\}/g;

/** The macros in a text that could be variables. */
export function macroNames(text: string): string[] {
  return [...text.matchAll(MACRO)]
    .map(([, name = '']) => name.trim())
    .filter((name) => !macroWins(name));
}

function targetsOf(world: World, mention: Mention): PartRef[] {
  const { form, source } = mention;
  if (form === 'id') {
    const id = mention.kind === 'variable' ? findTarget(world, source)?.id : source;
    const item = id === undefined ? undefined : findPart(world, { kind: mention.kind, id });
    return item ? [refTo(item)] : [];
  }
  const syntax = form === 'expression' ? syntaxOf(source) : undefined;
  const names = syntax ? namesIn(syntax).map(({ name }) => name) : macroNames(source);
  const ids = names.flatMap((name) => {
    const target = resolveName(world, name);
    return typeof target === 'object' ? target.id : [];
  });
  return [...new Set(ids)].map((id) => ({ kind: 'variable', id }));
}

/** Every use of one item by another. A name that stands for nothing is lint's to report. */
export const referencesOf = memo((world: World): Reference[] =>
  mentionsOf(world).flatMap((mention) =>
    targetsOf(world, mention).map((to) => ({
      from: refTo(mention.item),
      to,
      use: mention.form === 'id' ? mention.use : 'reads',
      path: mention.path,
    })),
  ),
);
