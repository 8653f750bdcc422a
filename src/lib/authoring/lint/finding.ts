import { rewritten } from '../edit/rewrite';
import type { Problem, ProblemPath } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import { partName, refTo, type WorldPart, type PartRef } from '../parts/parts';
import { isSingle } from '../parts/table';

export const LEVEL_OF_RULE = {
  'bad-expression': 'error',
  'unknown-id': 'error',
  'type-mismatch': 'error',
  'formula-cycle': 'error',
  'duplicate-id': 'error',
  'add-on-held': 'error',
  'start-out-of-range': 'error',
  'no-range': 'warning',
  'no-behavior-rules': 'warning',
  'no-amount': 'warning',
  'macro-collision': 'warning',
  'unknown-macro': 'warning',
  'unknown-key': 'warning',
  'overlapping-means': 'warning',
  'hidden-choices': 'note',
  'never-passes': 'warning',
  'unenforced-price': 'warning',
  'bad-pattern': 'warning',
  'unreachable-threshold': 'warning',
  'never-sent': 'warning',
  'never-fires': 'warning',
  'shared-name': 'warning',
  'not-drawn': 'warning',
  'two-state-text': 'note',
  'one-number-table': 'note',
  'many-variables': 'note',
  'long-behavior-rules': 'note',
  'common-key': 'note',
  'heavy-always-on': 'note',
} as const satisfies Record<string, Problem['level']>;

export type LintRule = keyof typeof LEVEL_OF_RULE;

export interface Fix {
  label: string;
  /** For the world that was linted. */
  apply(world: World): World;
}

export interface LintProblem extends Problem {
  rule?: LintRule;
  item?: PartRef;
  fix?: Fix;
}

/** A field of an item. The path is from the top of the world. */
export interface FieldPlace {
  part: WorldPart;
  path: ProblemPath;
}

export const fieldOf = (item: WorldPart, ...keys: ProblemPath): FieldPlace => ({
  part: item,
  path: [...item.path, ...keys],
});

export function problem(
  rule: LintRule,
  { part: item, path }: FieldPlace,
  message: string,
  fix?: Fix,
): LintProblem {
  const name = item.kind === 'variable' ? item.id : partName(item);
  return {
    level: LEVEL_OF_RULE[rule],
    where: isSingle(item.kind) ? `the ${item.kind}` : `${item.kind} "${name}"`,
    message,
    path,
    rule,
    item: refTo(item),
    ...(fix && { fix }),
  };
}

/** A fix that rewrites one field. Giving back undefined removes it. */
export function editing(label: string, path: ProblemPath, edit: (old: unknown) => unknown): Fix {
  return { label, apply: (world) => rewritten(world, [{ path, edit }]) };
}

export function fixSetting(label: string, path: ProblemPath, value: unknown): Fix {
  return editing(label, path, () => value);
}
