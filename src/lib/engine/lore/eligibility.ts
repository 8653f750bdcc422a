import { own } from '$lib/base/json';
import { isOn, switchKey } from '../state/access';
import type { GameState, LoreTimer } from '../state/game-state';
import type { Entry, World } from '../world/types';

/** In a turn: the opening, two for each earlier turn, and the player's new message. */
const messageCount = (state: GameState): number => state.turn * 2;

export function isEntryOn(world: World, state: GameState, entry: Entry): boolean {
  const slotIsOn =
    entry.slot === undefined || state.switches[switchKey('slot', entry.slot)] === true;
  return slotIsOn && isOn(world, state, 'entry', entry);
}

export function timerPhase(
  state: GameState,
  entry: Entry,
): 'delayed' | 'sticky' | 'resting' | undefined {
  const messages = messageCount(state);
  if (messages < (entry.delay ?? 0)) return 'delayed';
  const timer = own(state.loreTimers, entry.id);
  if (!timer || messages >= timer.restUntil) return undefined;
  return messages < timer.stickyUntil ? 'sticky' : 'resting';
}

/** The timers after a turn that sent these entries. Matching again does not extend one. */
export function timersAfter(state: GameState, sent: Entry[]): Record<string, LoreTimer> {
  const messages = messageCount(state);
  const running = Object.entries(state.loreTimers).filter(
    ([, timer]) => messages < timer.restUntil,
  );
  const started = sent
    .filter((entry) => (entry.sticky || entry.cooldown) && !timerPhase(state, entry))
    .map(({ id, sticky = 0, cooldown = 0 }) => {
      // A turn is two messages, and the rest begins with the first turn after the stay.
      const stickyUntil = messages + sticky + (sticky % 2);
      return [id, { stickyUntil, restUntil: stickyUntil + cooldown }] as const;
    });
  return Object.fromEntries([...running, ...started]);
}
