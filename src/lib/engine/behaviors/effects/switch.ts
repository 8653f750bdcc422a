import { switchKey, type SwitchKind } from '../../state/access';
import type { SwitchTarget } from '../../world/types';
import type { EffectRule } from './cause';

export function switchedItem(target: SwitchTarget): [kind: SwitchKind, id: string] {
  return Object.entries(target)[0] as [SwitchKind, string];
}

export const switchOn: EffectRule<'switchOn'> = (effect, { step }) => {
  step.state.switches[switchKey(...switchedItem(effect.switchOn))] = true;
};

export const switchOff: EffectRule<'switchOff'> = (effect, { step }) => {
  step.state.switches[switchKey(...switchedItem(effect.switchOff))] = false;
};
