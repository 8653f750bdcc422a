import type { Rule } from '$lib/engine/world/types';
import type { StoryRunner } from '../core/open-story';

export const ruleName = ({ id, name }: Rule): string => name || id;

export function conflictsOf(rule: Rule, others: Rule[]): Rule[] {
  return others.filter(
    (other) => rule.conflicts?.includes(other.id) || other.conflicts?.includes(rule.id),
  );
}

/** Switches rules on, once each and after those already on. A conflict is a warning, not a refusal. */
export function addRules(runner: StoryRunner, rules: Rule[]): Promise<void> {
  const active = [...runner.activeRules];
  for (const rule of rules) {
    if (active.some(({ id }) => id === rule.id)) continue;
    const rivals = conflictsOf(rule, active).map(ruleName);
    if (rivals.length)
      runner.notify(
        `${ruleName(rule)} pulls against ${rivals.join(' and ')}. Both stay on.`,
        'warning',
      );
    active.push(rule);
  }
  return runner.update({ rules: active.map(({ id }) => id) });
}

export function removeRules(runner: StoryRunner, ids: string[]): Promise<void> {
  return runner.update({ rules: runner.story.rules.filter((id) => !ids.includes(id)) });
}

export function moveRule(runner: StoryRunner, id: string, by: number): Promise<void> {
  const ids = runner.activeRules.map((rule) => rule.id);
  const to = Math.max(0, ids.indexOf(id) + by);
  return runner.update({ rules: ids.filter((other) => other !== id).toSpliced(to, 0, id) });
}
