import type { ScriptStep, World } from '$lib/engine/world/types';

export const FIRST_STEP: ScriptStep = { say: 'I wait.', reply: 'Time passes.' };

/** The steps that the form can add to a test, by their words. */
export function newSteps({ actions: [action] = [], variables }: World): Record<string, ScriptStep> {
  return {
    'A turn': FIRST_STEP,
    ...(action && { 'Press a button': { action: action.id } }),
    'Set values': { set: {} },
    Undo: { undo: true },
    ...(Object.values(variables).some(({ keep }) => keep) && {
      'Begin another story': { restart: true },
    }),
  };
}
