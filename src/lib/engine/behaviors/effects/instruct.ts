import { FORBIDDEN_KEYS } from '$lib/base/json';
import { fillAndKeep } from '../../cast/keep-text';
import { expandLocals } from '../../macros/expand';
import { expand, type EffectRule } from './cause';

export const instruct: EffectRule<'instruct'> = (effect, { step, id, locals, row }) => {
  const key = effect.id ?? (row ? `${id}:${row.mark}` : id);
  const text = fillAndKeep(step, effect.instruct, locals, (seen, known) =>
    expandLocals(effect.instruct, seen, known),
  );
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
  const text = fillAndKeep(cause.step, effect.context, cause.locals, (step, locals) =>
    expand({ ...cause, step, locals }, effect.context),
  );
  cause.step.state.context.push(text);
};
