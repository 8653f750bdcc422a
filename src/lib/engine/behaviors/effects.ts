import { FORBIDDEN_KEYS, without, type JsonTable } from '$lib/base/json';
import { expandLocals, expandMacros } from '../macros/expand';
import { cueAudio, showBackground, showPicture } from '../stage/cues';
import { switchKey, type SwitchKind } from '../state/access';
import { write } from '../step/gate';
import type { Source } from '../state/operation';
import type { Effect, SwitchTarget } from '../world/types';
import { directivesOf, withMacros, type Cause } from './change';
import type { GameEvent } from '../step/events';

export function switchedItem(target: SwitchTarget): [kind: SwitchKind, id: string] {
  return Object.entries(target)[0] as [SwitchKind, string];
}

/** Applies one effect, and returns the event that it raises, if any. */
export function applyEffect(
  cause: Cause,
  effect: Effect,
  source: Source = 'behavior',
): GameEvent | undefined {
  const { step, id, locals } = cause;
  const { state, trace } = step;
  const expand = (text: string): string => expandMacros(text, step, `behavior:${id}`, locals);

  if ('raise' in effect) {
    const params = effect.params && (withMacros(cause, effect.params) as JsonTable);
    return { kind: 'event', name: effect.raise, params };
  }
  if ('change' in effect) {
    for (const directive of directivesOf(cause, effect.change))
      write(step, { ...directive, source, by: id });
  } else if ('notify' in effect)
    trace.notices.push({ text: expand(effect.notify), style: effect.style ?? 'info' });
  else if ('instruct' in effect) {
    const key = effect.id ?? id;
    const text = expandLocals(effect.instruct, step, locals);
    if (!FORBIDDEN_KEYS.has(key))
      state.instructions[key] = effect.turns ? { text, turns: effect.turns } : { text };
  } else if ('removeInstruction' in effect)
    state.instructions = without(state.instructions, effect.removeInstruction);
  else if ('context' in effect) state.context.push(expand(effect.context));
  else if ('switchOn' in effect) state.switches[switchKey(...switchedItem(effect.switchOn))] = true;
  else if ('switchOff' in effect)
    state.switches[switchKey(...switchedItem(effect.switchOff))] = false;
  else if ('audio' in effect) cueAudio(step, effect);
  else if ('background' in effect) showBackground(step, effect.background);
  else if ('picture' in effect) showPicture(step, effect.picture);
  else if (!trace.ending) {
    // Of two endings in one step, the one with the higher priority stands.
    state.ending = trace.ending = {
      name: expand(effect.end),
      ...(effect.text && { text: expand(effect.text) }),
    };
  }
  return undefined;
}
