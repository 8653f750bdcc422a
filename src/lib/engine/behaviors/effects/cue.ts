import { cueAudio, showBackground, showPicture } from '../../stage/cues';
import type { EffectRule } from './cause';

export const audio: EffectRule<'audio'> = (effect, { step }) => cueAudio(step, effect);

export const background: EffectRule<'background'> = (effect, { step }) =>
  showBackground(step, effect.background);

export const picture: EffectRule<'picture'> = (effect, { step }) =>
  showPicture(step, effect.picture);
