import { expand, type EffectRule } from './cause';

export const notify: EffectRule<'notify'> = (effect, cause) => {
  cause.step.trace.notices.push({
    text: expand(cause, effect.notify),
    style: effect.style ?? 'info',
  });
};
