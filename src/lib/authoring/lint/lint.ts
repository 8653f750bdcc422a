import { memo } from '$lib/base/memo';
import type { World } from '$lib/engine/world/types';
import { expressionProblems } from './expressions';
import type { LintProblem } from './finding';
import { duplicateIds, unknownIds } from './ids';
import { notDrawn } from './look';
import { alwaysOnWeight, keys } from './lore';
import { deadItems, thresholds } from './reach';
import { variableProblems } from './variables';
import { refusedChanges, startingValues, widgetTypes } from './writes';

export type { LintProblem };

const CHECKS = [
  duplicateIds,
  unknownIds,
  expressionProblems,
  startingValues,
  refusedChanges,
  widgetTypes,
  notDrawn,
  variableProblems,
  thresholds,
  deadItems,
  keys,
  alwaysOnWeight,
];
const LEVELS = ['error', 'warning', 'note'];

/** What is wrong with a world that the schema accepts: errors, then warnings, then notes. */
export const lintWorld = memo((world: World): LintProblem[] => {
  const found = CHECKS.flatMap((check) => check(world));
  const distinct = new Map(found.map((each) => [`${each.path?.join()} ${each.message}`, each]));
  return [...distinct.values()].sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
});
