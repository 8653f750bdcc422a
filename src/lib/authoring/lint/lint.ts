import { memo } from '$lib/base/memo';
import type { World } from '$lib/engine/world/types';
import { castProblems } from './cast';
import { expressionProblems, rollMacros } from './expressions';
import type { LintProblem } from './finding';
import { duplicateIds } from './ids';
import { notDrawn, widgetTypes } from './look';
import { alwaysOnWeight, keys } from './lore';
import { deadItems, strayValues, thresholds } from './reach';
import { variableProblems } from './variables';
import { refusedChanges } from './writes';
import { actionProblems } from './actions';
import { withAddOnsInView } from './add-ons';
import { startingValues } from './starts';
import { unknownNames } from './unknown-names';

export type { LintProblem };

const CHECKS = [
  duplicateIds,
  unknownNames,
  expressionProblems,
  rollMacros,
  startingValues,
  refusedChanges,
  widgetTypes,
  notDrawn,
  variableProblems,
  actionProblems,
  thresholds,
  strayValues,
  deadItems,
  keys,
  castProblems,
  alwaysOnWeight,
];
const LEVELS = ['error', 'warning', 'note'];

/** What is wrong with a world that the schema accepts: errors, then warnings, then notes. */
export const lintWorld = memo((world: World): LintProblem[] => {
  const found = withAddOnsInView(world, (seen) => CHECKS.flatMap((check) => check(seen)));
  const distinct = new Map(found.map((each) => [`${each.path?.join()} ${each.message}`, each]));
  return [...distinct.values()].sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
});
