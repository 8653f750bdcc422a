export function newAudioContext(): AudioContext {
  // By default an iPhone treats Web Audio as a ringtone, which its silent switch mutes.
  const { audioSession } = navigator as Navigator & { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'playback';
  return new AudioContext();
}
