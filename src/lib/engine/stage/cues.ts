// What behaviors and the model ask of sound and pictures. It belongs to the node, like all state.
import { without } from '$lib/base/json';
import { unreadable, type Cue } from '../reply/reading';
import { write } from '../step/gate';
import type { Step } from '../step/step';
import type { AudioCue, World } from '../world/types';
import { findNamed } from './find-named';
import { findTrack, isLooping, withLoop } from './tracks';

/** As a background's id, it gives the choice back to the world's conditions. */
export const NO_BACKGROUND = 'none';

const AUDIO_CUE =
  /^(.+?)(?:[\s,]+(play|stop|crossfade|volume))?(?:[\s,]+(\d*\.?\d+)\s*(s|%)?)?(?:[\s,]+chain\s*[:=]\s*(.+))?$/i;
const VERB_FIRST = /^(play|stop|crossfade)\b\s*(.*)$/i;
const LONGEST_CUE = 200;

export function cueAudio(step: Step, cue: AudioCue): void {
  const { state, trace, world } = step;
  const track = findTrack(world, cue.audio);
  const next = findTrack(world, cue.chain);
  if (!track && cue.audio !== '*') return step.fault(`There is no track "${cue.audio}".`);
  if (cue.chain && !next) return step.fault(`There is no track "${cue.chain}".`);
  trace.audio = [...(trace.audio ?? []), cue];
  const level = cue.volume === undefined ? {} : { volume: cue.volume };
  if (cue.do === 'stop') state.playing = track ? without(state.playing, track.id) : {};
  else if (!track) return;
  else if (cue.do === 'volume') {
    if (Object.hasOwn(state.playing, track.id))
      state.playing = { ...state.playing, [track.id]: level };
  } else if (next) {
    // The head of a chain plays once. What it leads to is what the node keeps.
    state.playing = without(state.playing, track.id);
    if (isLooping(next)) state.playing = withLoop(world, state.playing, next);
  } else if (isLooping(track)) state.playing = withLoop(world, state.playing, track, level);
}

export function showBackground(step: Step, id: string): void {
  const background = findNamed(step.world.backgrounds, id);
  if (background) step.state.background = background.id;
  else if (id.toLowerCase() === NO_BACKGROUND) delete step.state.background;
  else step.fault(`There is no background "${id}".`);
}

export function showPicture(step: Step, id: string): void {
  if (step.world.pictures?.some((picture) => picture.id === id))
    step.trace.pictures = [...(step.trace.pictures ?? []), id];
  else step.fault(`There is no picture "${id}".`);
}

/** Reads `rain volume 0.4`, `intro play chain:theme`, `stop rain` or `stop`. */
function readAudioCue(world: World, value: string): AudioCue {
  const tracks = world.audio?.tracks;
  const whole = findNamed(tracks, value);
  if (whole) return { audio: whole.id, do: 'play' };
  const [, leading, rest = value] = VERB_FIRST.exec(value) ?? [];
  const [, name = '*', verb = leading ?? 'play', amount, unit, chain] = AUDIO_CUE.exec(rest) ?? [];
  const action = verb.toLowerCase() as AudioCue['do'];
  const idOf = (written: string): string =>
    findNamed(tracks, written)?.id ?? (written.toLowerCase() === 'all' ? '*' : written);
  const volume = Math.min(Number(amount) / (unit === '%' ? 100 : 1), 1);
  return {
    audio: idOf(name),
    do: action,
    ...(amount && (action === 'volume' ? { volume } : { seconds: +amount })),
    ...(chain && { chain: idOf(chain) }),
  };
}

/** Applies a cue written in a reply or an opening. */
export function applyCue(
  step: Step,
  { kind, value, text }: Cue,
  source: 'directive' | 'opening',
): void {
  if (kind === 'bg') return showBackground(step, value);
  if (kind !== 'audio') return void (step.trace[kind] ??= value);
  const { world } = step;
  const cue = readAudioCue(world, value.slice(0, LONGEST_CUE));
  const mayCue = (id: string): boolean =>
    source === 'opening' || findTrack(world, id)?.model !== false;

  if (cue.audio === '*' && cue.do === 'stop') {
    const ids = world.audio?.tracks.map(({ id }) => id) ?? [];
    for (const audio of ids.every(mayCue) ? ['*'] : ids.filter(mayCue))
      cueAudio(step, { ...cue, audio });
    return;
  }
  for (const id of cue.chain ? [cue.audio, cue.chain] : [cue.audio]) {
    if (findTrack(world, id) && mayCue(id)) continue;
    const fault = mayCue(id) ? `there is no track "${id}"` : 'the model may not cue this track';
    return void write(step, { ...unreadable(text, fault), source });
  }
  cueAudio(step, cue);
}
