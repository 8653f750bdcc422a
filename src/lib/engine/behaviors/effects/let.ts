import { compute, type EffectRule } from './cause';

export const letNames: EffectRule<'let'> = (effect, cause) => {
  for (const [name, source] of Object.entries(effect.let)) {
    const { value, error } = compute(cause, source);
    if (error !== undefined) cause.step.fault(`${name}: ${source}: ${error}`);
    else cause.locals = { ...cause.locals, [name]: value };
  }
};
