import type { JsonTable } from '$lib/base/json';
import type { KeyOptions, World } from '$lib/engine/world/types';
import { keptFor, over } from '../common/loose';
import type { Report } from '../common/report';
import { YUMINA } from './context';
import { SECONDARY_LOGIC } from './entries';
import { NEVER_MET, writeConditions, type Conditions } from './write-conditions';

export interface Writing {
  world: World;
  report: Report;
}

export const kept = (item: { extra?: JsonTable } | undefined): JsonTable => keptFor(YUMINA, item);

/** The key of a table that has this value. */
export const keyOf = <T>(table: Record<string, T>, value: T): string | undefined =>
  Object.keys(table).find((key) => table[key] === value);

/** A condition that Yumina cannot say is never met there, and the report names its owner. */
export function conditionsFor(
  expression: string | undefined,
  owner: string,
  { world, report }: Writing,
  withStops = false,
): Conditions {
  const conditions = writeConditions(expression, world, withStops);
  if (!conditions) report.drop('Conditions that Yumina cannot say, so these stay off', owner);
  return conditions ?? NEVER_MET;
}

export function writeKeys(keywords: string[] | undefined, options: KeyOptions): JsonTable {
  const { secondaryKeys, secondaryLogic = 'any', wholeWords } = options;
  return over(
    { keywords: keywords ?? [] },
    {
      matchWholeWords: wholeWords,
      secondaryKeywords: secondaryKeys,
      secondaryKeywordLogic: secondaryKeys && keyOf(SECONDARY_LOGIC, secondaryLogic),
    },
  );
}
