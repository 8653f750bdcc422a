import { fold } from '$lib/base/text';
import type { Rule } from '$lib/engine/world/types';
import { addRules, removeRules, ruleName } from '../rules/switch';
import type { StoryRunner } from '../core/open-story';
import type { Choice, Command } from './command';

const choicesOf = (rules: Rule[]): Choice[] =>
  rules.map((rule) => ({ id: rule.id, label: ruleName(rule) }));

export function ruleCommands(runner: StoryRunner): Command[] {
  const find = (id: string): Rule | undefined =>
    runner.rules.find((rule) => rule.id === id) ??
    runner.rules.find((rule) => fold(rule.id) === fold(id));
  const isOn = (rule: Rule): boolean => runner.story.rules.includes(rule.id);
  const set = async (id: string, wanted: (rule: Rule) => boolean): Promise<string> => {
    const rule = find(id);
    if (!rule) return `There is no rule "${id}". You can write or import one in Settings.`;
    await (wanted(rule) ? addRules(runner, [rule]) : removeRules(runner, [rule.id]));
    return `${ruleName(rule)} is ${isOn(rule) ? 'on' : 'off'}.`;
  };
  return [
    {
      name: 'rules add',
      help: 'Switch a rule on',
      takes: 'rule',
      choices: () => choicesOf(runner.rules.filter((rule) => !isOn(rule))),
      run: (id) => set(id, () => true),
    },
    {
      name: 'rules remove',
      help: 'Switch a rule off',
      takes: 'rule',
      choices: () => choicesOf(runner.activeRules),
      run: (id) => set(id, () => false),
    },
    {
      name: 'rules clear',
      help: 'Switch every rule off',
      run: () => runner.update({ rules: [] }).then(() => 'Every rule is off.'),
    },
    {
      name: 'nsfw',
      help: 'Switch your own rule named nsfw',
      run: () => set('nsfw', (rule) => !isOn(rule)),
    },
  ];
}
