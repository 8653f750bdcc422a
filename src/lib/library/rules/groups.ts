import type { Rule } from '$lib/engine/world/types';
import type { RuleRecord } from '$lib/storage/records';
import {
  BUNDLED_GROUPS,
  BUNDLED_PACKS,
  withBundledRules,
  type RuleSet,
} from '$lib/session/rules/bundled';

/** The player's rules, then the bundled groups without the rules that the player has replaced. */
export function ruleGroups(own: RuleRecord[]): RuleSet[] {
  const isReplaced = ({ id }: Rule): boolean => own.some((rule) => rule.id === id);
  const bundled = BUNDLED_GROUPS.map(({ name, rules }) => ({
    name,
    rules: rules.filter((rule) => !isReplaced(rule)),
  }));
  return [{ name: 'Yours', rules: own }, ...bundled].filter(({ rules }) => rules.length);
}

export function rulePacks(own: RuleRecord[]): RuleSet[] {
  const all = withBundledRules(own);
  const names = [...new Set(own.flatMap(({ pack }) => pack ?? []))];
  return [
    ...names.map((name) => ({ name, rules: own.filter(({ pack }) => pack === name) })),
    ...Object.entries(BUNDLED_PACKS).map(([name, ids]) => ({
      name,
      rules: ids.flatMap((id) => all.find((rule) => rule.id === id) ?? []),
    })),
  ];
}
