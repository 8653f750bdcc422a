import { BUNDLED_GROUPS, BUNDLED_PACKS } from '$lib/session/rules/bundled';
import type { ListedRule } from './rules';

interface RuleGroup {
  name: string;
  rules: ListedRule[];
}

/** The rules that came with a story, the player's, then the bundled groups. */
export function ruleGroups(all: ListedRule[]): RuleGroup[] {
  const others = all.filter(({ isOwn }) => !isOwn);
  const bundled = BUNDLED_GROUPS.map(({ name, rules }) => ({
    name,
    rules: others.filter(({ uid }) => rules.some(({ id }) => id === uid)),
  }));
  const imported = others.filter((rule) => !bundled.some(({ rules }) => rules.includes(rule)));
  return [
    { name: 'Came with this story', rules: imported },
    { name: 'Yours', rules: all.filter(({ isOwn }) => isOwn) },
    ...bundled,
  ].filter(({ rules }) => rules.length);
}

export function rulePacks(all: ListedRule[]): RuleGroup[] {
  const names = [...new Set(all.flatMap(({ pack }) => pack ?? []))];
  return [
    ...names.map((name) => ({ name, rules: all.filter(({ pack, off }) => pack === name && !off) })),
    ...Object.entries(BUNDLED_PACKS).map(([name, ids]) => ({
      name,
      rules: ids.flatMap((id) => all.find(({ uid }) => uid === id) ?? []),
    })),
  ];
}
