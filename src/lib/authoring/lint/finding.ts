import { isContainer } from '$lib/base/json';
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
  'start-out-of-range': 'error',
  'no-range': 'warning',
  'no-behavior-rules': 'warning',
  'no-amount': 'warning',
  'macro-collision': 'warning',
  'unknown-macro': 'warning',
  'bad-pattern': 'warning',
  'unreachable-threshold': 'warning',
  'never-sent': 'warning',
  'never-fires': 'warning',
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
export interface Place {
  item: WorldPart;
  path: ProblemPath;
}

export const fieldOf = (item: WorldPart, ...keys: ProblemPath): Place => ({
  item,
  path: [...item.path, ...keys],
});

export function problem(
  rule: LintRule,
  { item, path }: Place,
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

function edited(
  at: unknown,
  [key, ...rest]: ProblemPath,
  edit: (old: unknown) => unknown,
): unknown {
  if (key === undefined) return edit(at);
  const children = (isContainer(at) ? at : {}) as Record<string, unknown>;
  const child = edited(children[key], rest, edit);
  if (Array.isArray(at))
    return at.toSpliced(Number(key), 1, ...(child === undefined ? [] : [child]));
  return Object.fromEntries(
    Object.entries({ ...children, [key]: child }).filter(([, value]) => value !== undefined),
  );
}

/** A fix that rewrites one field. Giving back undefined removes it. */
export function editing(label: string, path: ProblemPath, edit: (old: unknown) => unknown): Fix {
  return { label, apply: (world) => edited(world, path, edit) as World };
}

export function setting(label: string, path: ProblemPath, value: unknown): Fix {
  return editing(label, path, () => value);
}
