import { fold } from '$lib/base/text';
import type { StoryRule } from '$lib/engine/story/story';
import { ruleName } from '../rules/conflicts';
import type { Session } from '../session';
import type { Choice, Command } from './command';

const choicesOf = (rules: readonly StoryRule[]): Choice[] =>
  rules.map((rule) => ({ id: rule.id, label: ruleName(rule) }));

export function ruleCommands(session: Session): Command[] {
  const isOn = ({ uid }: StoryRule): boolean =>
    session.snapshot.activeRules.some((rule) => rule.uid === uid);
  const find = (id: string): StoryRule | undefined => {
    const { activeRules, rules } = session.snapshot;
    const all = [...activeRules, ...rules];
    return all.find((rule) => rule.id === id) ?? all.find((rule) => fold(rule.id) === fold(id));
  };
  const set = async (id: string, wanted: (rule: StoryRule) => boolean): Promise<string> => {
    const rule = find(id);
    if (!rule)
      throw new Error(`There is no rule "${id}". You can write or import one in Settings.`);
    await (wanted(rule) ? session.addRules([rule]) : session.removeRules([rule]));
    return `${ruleName(rule)} is ${isOn(rule) ? 'on' : 'off'}.`;
  };
  return [
    {
      name: 'rules add',
      help: 'Switch a rule on',
      takes: 'rule',
      choices: () => choicesOf(session.snapshot.rules.filter((rule) => !isOn(rule))),
      run: (id) => set(id, () => true),
    },
    {
      name: 'rules remove',
      help: 'Switch a rule off',
      takes: 'rule',
      choices: () => choicesOf(session.snapshot.activeRules),
      run: (id) => set(id, () => false),
    },
    {
      name: 'rules clear',
      help: 'Switch every rule off',
      run: () => session.change({ rules: [] }).then(() => 'Every rule is off.'),
    },
    {
      name: 'nsfw',
      help: 'Switch your own rule named nsfw',
      run: () => set('nsfw', (rule) => !isOn(rule)),
    },
  ];
}
