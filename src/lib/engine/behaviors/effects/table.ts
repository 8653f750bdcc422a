import type { GameEvent } from '../../step/events';
import type { Effect, EffectKind } from '../../world/types';
import type { Cause, EffectRule, EffectRun } from './cause';
import { change } from './change';
import { audio, background, picture } from './cue';
import { end } from './end';
import { context, instruct, removeInstruction } from './instruct';
import { notify } from './notify';
import { raise } from './raise';
import { switchOff, switchOn } from './switch';

const EFFECTS: { [Kind in EffectKind]: EffectRule<Kind> } = {
  change,
  notify,
  instruct,
  removeInstruction,
  context,
  switchOn,
  switchOff,
  audio,
  background,
  picture,
  raise,
  end,
};

export function effectKind(effect: Effect): EffectKind {
  return Object.keys(effect).find((key) => Object.hasOwn(EFFECTS, key)) as EffectKind;
}

/** Applies effects in order, and returns the events that they raise. */
export function applyEffects(cause: Cause, effects: Effect[]): GameEvent[] {
  const run: EffectRun = {
    raised: [],
    apply(by, list) {
      for (const effect of list)
        (EFFECTS[effectKind(effect)] as EffectRule<EffectKind>)(effect, by, run);
    },
  };
  run.apply(cause, effects);
  return run.raised;
}
