import type { TriggerRule } from './rule';

export const start: TriggerRule<'start', 'start'> = { awaits: 'start', match: () => true };

export const turn: TriggerRule<'turn', 'turn'> = { awaits: 'turn', match: () => true };

export const every: TriggerRule<'every', 'turn'> = {
  awaits: 'turn',
  match: (when, _, { state }) => state.turn % when.every === 0,
};

export const atTurn: TriggerRule<'atTurn', 'turn'> = {
  awaits: 'turn',
  match: (when, _, { state }) => state.turn === when.atTurn,
};

export const clock: TriggerRule<'clock', 'clock'> = {
  awaits: 'clock',
  match: (when, { seconds }) => when.clock === seconds,
};
