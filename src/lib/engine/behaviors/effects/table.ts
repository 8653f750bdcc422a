import { memo } from '$lib/base/memo';
import type { GameEvent } from '../../step/events';
import type { Effect, EffectKind } from '../../world/types';
import { followRow, type Cause, type EffectRule, type EffectRun } from './cause';
import { change } from './change';
import { audio, background, picture } from './cue';
import { end } from './end';
import { branch } from './if';
import { context, instruct, removeInstruction } from './instruct';
import { letNames } from './let';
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
  let: letNames,
  if: branch,
};

export const effectKind = memo(
  (effect: Effect) => Object.keys(effect).find((key) => Object.hasOwn(EFFECTS, key)) as EffectKind,
);

/** These effects, and those in their branches. */
export function allEffects(effects: Effect[] = []): Effect[] {
  return effects.flatMap((effect) =>
    'if' in effect ? [effect, ...allEffects(effect.then), ...allEffects(effect.else)] : effect,
  );
}

/** Applies effects in order, and returns the events that they raise. */
export function applyEffects(cause: Cause, effects: Effect[]): GameEvent[] {
  const run: EffectRun = {
    raised: [],
    apply(by, list) {
      for (const effect of list) {
        followRow(by);
        (EFFECTS[effectKind(effect)] as EffectRule<EffectKind>)(effect, by, run);
      }
    },
  };
  run.apply(cause, effects);
  return run.raised;
}
