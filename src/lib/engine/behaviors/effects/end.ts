import { expandToRead, type EffectRule } from './cause';

export const end: EffectRule<'end'> = (effect, cause) => {
  const { state, trace } = cause.step;
  // Of two endings in one step, the one with the higher priority stands.
  if (trace.ending) return;
  state.ending = trace.ending = {
    name: expandToRead(cause, effect.end),
    ...(effect.text && { text: expandToRead(cause, effect.text) }),
  };
};
