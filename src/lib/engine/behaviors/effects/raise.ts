import type { JsonTable } from '$lib/base/json';
import type { EffectRule } from './cause';
import { withMacros } from './change';

export const raise: EffectRule<'raise'> = (effect, cause, run) => {
  const params = effect.params && (withMacros(cause, effect.params) as JsonTable);
  run.raised.push({ kind: 'event', name: effect.raise, params });
};
