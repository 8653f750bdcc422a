// What the start form and a world's tests name.
import { isTable } from '$lib/base/json';
import type { Attempt } from '$lib/engine/story/ruling';
import type { Question, Script } from '$lib/engine/world/types';
import type { Collector } from './collector';

const use = 'writes';

export function inQuestion(question: Question, add: Collector): void {
  add.at('if').expression(question.if);
  add.text({ name: question.name, description: question.description });
  if ('variable' in question) add.at('variable').target(question.variable, { use });
  if ('variables' in question)
    question.variables.forEach((id, i) => add.at('variables', i).target(id, { use }));
  if ('start' in question) add.at('start').text(question.start);
  if ('budget' in question) add.at('budget').expression(question.budget, { wants: 'number' });
  if ('roll' in question)
    add.at('roll').expression(question.roll, { mayRoll: true, wants: 'number' });
  if (!('options' in question)) return;
  question.options?.forEach((option, i) => {
    if (typeof option === 'string') return;
    add.at('options', i, 'if').expression(option.if);
    add.at('options', i, 'set').values(option.set);
  });
}

function inAttempt({ action, params }: Attempt, add: Collector): void {
  add.at('action').id('action', action, { optional: true });
  add.at('params').params(action, params);
}

/** A test may well try what is to be refused. */
export function inTest({ steps, answers = {} }: Script, add: Collector): void {
  for (const [id, answer] of Object.entries(answers)) {
    add.at('answers', id).id('question', id, { isKey: true });
    const question = add.world.questions?.find((each) => each.id === id);
    const targets = question && 'variables' in question ? question.variables : [];
    for (const key of isTable(answer) ? Object.keys(answer) : []) {
      const at = add.at('answers', id, key);
      const options = { use: 'quotes', isKey: true, optional: true } as const;
      // An answer may name a field without its record.
      const record = targets
        .find((target) => target.endsWith(`.${key}`))
        ?.slice(0, -key.length - 1);
      if (record) at.column(record, key, options);
      else at.target(key, options);
    }
  }
  const told = { use, optional: true } as const;
  steps.forEach((step, i) => {
    const at = add.at('steps', i);
    at.at('expect').expression(step.expect);
    if ('member' in step) at.at('member').id('member', step.member);
    if ('say' in step) {
      at.at('speaker').speakers(step.speaker);
      step.also?.forEach(({ speaker, reply }, n) => {
        at.at('also', n, 'speaker').speakers(speaker);
        at.at('also', n, 'reply').prose(reply, told);
      });
    }
    if ('set' in step) at.at('set').values(step.set, true);
    if ('tracked' in step) at.at('tracked').values(step.tracked, true);
    if ('action' in step) inAttempt(step, at);
    if ('does' in step) step.does?.forEach((attempt, n) => inAttempt(attempt, at.at('does', n)));
    if ('reply' in step) at.at('reply').prose(step.reply, told);
    if ('regenerate' in step) at.at('regenerate').prose(step.regenerate, told);
    if ('retold' in step) at.at('retold').prose(step.retold, told);
  });
}
