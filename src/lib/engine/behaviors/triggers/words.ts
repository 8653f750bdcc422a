import type { JsonTable } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import { Haystack, matchingKey } from '../../lore/keys';
import { expandMacros } from '../../macros/expand';
import type { Step } from '../../step/step';
import type { KeyOptions } from '../../world/types';
import type { TriggerRule } from './rule';

const haystackOf = memo((event: { text: string }) => new Haystack(event.text));

function heard(
  step: Step,
  keys: string[],
  options: KeyOptions,
  event: { text: string },
): JsonTable[] {
  const expanded = keys.map((key) => expandMacros(key, step, 'trigger'));
  const key = keys.length ? matchingKey(haystackOf(event), expanded, options) : '';
  return key === undefined ? [] : [{ text: event.text, key }];
}

export const playerSays: TriggerRule<'playerSays', 'playerSays'> = {
  awaits: 'playerSays',
  match: (when, event, step) => heard(step, when.playerSays, when, event),
};

export const replySays: TriggerRule<'replySays', 'replySays'> = {
  awaits: 'replySays',
  match: (when, event, step) => heard(step, when.replySays, when, event),
};
