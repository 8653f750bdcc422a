import { FORBIDDEN_KEYS, without } from '$lib/base/json';
import { expandLocals } from '../../macros/expand';
import { expand, type EffectRule } from './cause';

export const instruct: EffectRule<'instruct'> = (effect, { step, id, locals }) => {
  const key = effect.id ?? id;
  const text = expandLocals(effect.instruct, step, locals);
  if (!FORBIDDEN_KEYS.has(key))
    step.state.instructions[key] = effect.turns ? { text, turns: effect.turns } : { text };
};

export const removeInstruction: EffectRule<'removeInstruction'> = (effect, { step: { state } }) => {
  state.instructions = without(state.instructions, effect.removeInstruction);
};

export const context: EffectRule<'context'> = (effect, cause) => {
  cause.step.state.context.push(expand(cause, effect.context));
};
