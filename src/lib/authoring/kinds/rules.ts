// What variables, behaviors and actions name.
import { findAction } from '$lib/engine/actions/find';
import { fieldsOf, hasRows } from '$lib/engine/state/fields';
import type { Action, Behavior, Field } from '$lib/engine/world/types';
import type { Collector } from './collector';
import { indexedRecord } from './indexed-record';
import { inEffects } from './effects';
import { aboutTrigger } from './triggers';

/** `target` leads to the field, with `*` for any row. */
export function inField(field: Field, add: Collector, target: string): void {
  for (const key of ['if', 'formula'] as const) add.at(key).expression(field[key]);
  for (const key of ['min', 'max'] as const)
    add.at(key).expression(field[key], { wants: 'number' });
  add.at('behaviorRules').prose(field.behaviorRules);
  add.at('start').value(target, field.start);

  const source = `var(${JSON.stringify(target)})`;
  add.overRows(source).at('show').expression(field.show);
  const isRows = hasRows(field);
  const inside = isRows
    ? add.overRows(source)
    : add.with({ it: { resultOf: source, bindings: {} } });
  for (const [key, inner] of fieldsOf(field))
    inField(
      inner,
      inside.at(isRows ? 'rows' : 'fields', key),
      `${target}${isRows ? '.*' : ''}.${key}`,
    );
}

export function inBehavior(behavior: Behavior, outside: Collector): void {
  const { when, each } = behavior;
  const action =
    typeof when === 'object' && 'action' in when
      ? findAction(outside.world, when.action)
      : undefined;
  const fired = outside.with({
    event: 'anything',
    param: action?.params ? { paramsOf: action.id } : 'anything',
  });
  fired.at('each').expression(each, { wants: 'json' });
  const add = fired.overRows(each);
  add.at('if').expression(behavior.if);
  add.at('group').id('group', behavior.group);
  aboutTrigger(when).mentions?.(when, add.at('when'));
  add.at('otherwise').text(behavior.otherwise);
  inEffects(behavior.then, add.at('then'));
}

export function inAction(action: Action, outside: Collector): void {
  const add = outside.with({ param: { paramsOf: action.id } });
  add.at('if').expression(action.if);
  outside.at('means').text(action.means);
  for (const [id, { from, options, start }] of Object.entries(action.params ?? {})) {
    const [at, record] = [add.at('params', id), indexedRecord(add.world, action.id, id)];
    at.at('from').expression(from, { wants: 'json' });
    options?.forEach((option, i) => at.at('options', i).column(record, option));
    at.at('start').column(record, start);
  }
  action.require?.forEach((requirement, i) => {
    add.at('require', i, 'if').expression(requirement.if);
    add.at('require', i, 'else').text(requirement.else);
  });
  inEffects(action.then, add.at('then'));
  for (const key of ['roll', 'against'] as const)
    add.at('check', key).expression(action.check?.[key], { mayRoll: true, wants: 'number' });
  for (const key of ['pass', 'fail'] as const)
    inEffects(action[key], add.with({ event: 'anything' }).at(key));
}
