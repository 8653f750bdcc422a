import type { Rule } from '$lib/engine/world/types';

export const ruleName = ({ id, name }: Rule): string => name || id;

export function conflictsOf(rule: Rule, others: readonly Rule[]): Rule[] {
  return others.filter(
    (other) => rule.conflicts?.includes(other.id) || other.conflicts?.includes(rule.id),
  );
}
