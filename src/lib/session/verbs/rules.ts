import type { StoryRule } from '$lib/engine/story/story';
import type { OpenStory } from '../core/open-story';
import { activeRules } from '../rules/active';
import { conflictsOf, ruleName } from '../rules/conflicts';

const setRules = (open: OpenStory, rules: StoryRule[]): Promise<void> =>
  open.update({ rules: rules.map(({ uid }) => uid) });

/** Switches rules on, once each and after those already on. A conflict is a warning, not a refusal. */
export function addRules(open: OpenStory, rules: StoryRule[]): Promise<void> {
  const active = activeRules(open);
  for (const rule of rules) {
    if (active.some(({ uid }) => uid === rule.uid)) continue;
    const rivals = conflictsOf(rule, active).map(ruleName).join(' and ');
    if (rivals) open.notify(`${ruleName(rule)} pulls against ${rivals}. Both stay on.`, 'warning');
    active.push(rule);
  }
  return setRules(open, active);
}

export function removeRules(open: OpenStory, rules: StoryRule[]): Promise<void> {
  const gone = new Set(rules.map(({ uid }) => uid));
  return setRules(
    open,
    activeRules(open).filter(({ uid }) => !gone.has(uid)),
  );
}

export function moveRule(open: OpenStory, rule: StoryRule, by: number): Promise<void> {
  const active = activeRules(open);
  const at = active.findIndex(({ uid }) => uid === rule.uid);
  return setRules(open, active.toSpliced(at, 1).toSpliced(Math.max(0, at + by), 0, rule));
}
