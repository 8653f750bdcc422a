import { expandToRead, type EffectRule } from './cause';

export const notify: EffectRule<'notify'> = (effect, cause) => {
  cause.step.trace.notices.push({
    text: expandToRead(cause, effect.notify),
    style: effect.style ?? 'info',
  });
};
