import { FORBIDDEN_KEYS } from '$lib/base/json';
import { expandLocals } from '../../macros/expand';
import { expand, type EffectRule } from './cause';

export const instruct: EffectRule<'instruct'> = (effect, { step, id, locals, row }) => {
  const key = effect.id ?? (row ? `${id}:${row.mark}` : id);
  const text = expandLocals(effect.instruct, step, locals);
  if (!FORBIDDEN_KEYS.has(key))
    step.state.instructions[key] = effect.turns ? { text, turns: effect.turns } : { text };
};

/** A behavior with `each` leaves an instruction for each row: another row's stays. */
export const removeInstruction: EffectRule<'removeInstruction'> = (
  effect,
  { step: { state, world }, row },
) => {
  const id = effect.removeInstruction;
  const isOfRows = world.behaviors.some((behavior) => behavior.id === id && behavior.each);
  const isMeant = (key: string): boolean =>
    key === id || (isOfRows && (row ? key === `${id}:${row.mark}` : key.startsWith(`${id}:`)));
  state.instructions = Object.fromEntries(
    Object.entries(state.instructions).filter(([key]) => !isMeant(key)),
  );
};

export const context: EffectRule<'context'> = (effect, cause) => {
  cause.step.state.context.push(expand(cause, effect.context));
};
