import { isTrue } from '../../expression/values';
import { compute, type EffectRule } from './cause';

/** A condition that fails is false, here as anywhere. */
export const branch: EffectRule<'if'> = (effect, cause, run) => {
  const { value, error } = compute(cause, effect.if);
  if (error !== undefined) cause.step.fault(`${effect.if}: ${error}`);
  run.apply(cause, (isTrue(value ?? false) ? effect.then : effect.else) ?? []);
};
