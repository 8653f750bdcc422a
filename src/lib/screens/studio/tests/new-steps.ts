import type { ScriptStep, World } from '$lib/engine/world/types';

export const FIRST_STEP: ScriptStep = { say: 'I wait.', reply: 'Time passes.' };

/** The steps that the form can add to a test, by their words. */
export function newSteps({
  actions: [action] = [],
  cast: [member] = [],
  variables,
}: World): Record<string, ScriptStep> {
  return {
    'A turn': FIRST_STEP,
    ...(action && { 'Press a button': { action: action.id } }),
    'Set values': { set: {} },
    ...(member && { 'Mute or send away': { member: member.id, away: true } }),
    Undo: { undo: true },
    ...(Object.values(variables).some(({ keep }) => keep) && {
      'Begin another story': { restart: true },
    }),
  };
}
