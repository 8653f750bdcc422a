// What behaviors and the model ask of sound and pictures. It belongs to the node, like all state.
import { without } from '../json';
import { unreadable, type Cue } from '../reply/reading';
import { write } from '../state/gate';
import type { Step } from '../state/step';
import type { AudioCue, Track } from '../world/types';

const AUDIO_CUE =
  /^(.+?)(?:\s+(play|stop|crossfade|volume))?(?:\s+(\d*\.?\d+))?(?:\s+chain:\s*(\S+))?$/i;

const findTrack = ({ world }: Step, id: string): Track | undefined =>
  world.audio?.tracks.find((track) => track.id === id);

export function cueAudio(step: Step, cue: AudioCue): void {
  const { state, trace } = step;
  const track = findTrack(step, cue.audio);
  if (!track && cue.audio !== '*') return step.fault(`There is no track "${cue.audio}".`);
  trace.audio = [...(trace.audio ?? []), cue];
  const level = cue.volume === undefined ? {} : { volume: cue.volume };
  if (cue.do === 'stop') state.playing = track ? without(state.playing, track.id) : {};
  else if (!track) return;
  else if (cue.do === 'volume') {
    if (Object.hasOwn(state.playing, track.id))
      state.playing = { ...state.playing, [track.id]: level };
  } else if (track.loop ?? track.kind !== 'effect') {
    const isMusic = (id: string): boolean => (findTrack(step, id)?.kind ?? 'music') === 'music';
    const others = Object.entries(state.playing).filter(
      ([id]) => !isMusic(track.id) || !isMusic(id),
    );
    state.playing = { ...Object.fromEntries(others), [track.id]: level };
  }
}

export function showBackground(step: Step, id: string): void {
  if (step.world.backgrounds?.some((background) => background.id === id))
    step.state.background = id;
  else step.fault(`There is no background "${id}".`);
}

export function showPicture(step: Step, id: string): void {
  if (step.world.pictures?.some((picture) => picture.id === id))
    step.trace.pictures = [...(step.trace.pictures ?? []), id];
  else step.fault(`There is no picture "${id}".`);
}

/** Applies a cue written in a reply or an opening. */
export function applyCue(
  step: Step,
  { kind, value, text }: Cue,
  source: 'directive' | 'opening',
): void {
  if (kind === 'bg') return showBackground(step, value);
  if (kind !== 'audio') return void (step.trace[kind] ??= value);
  const [, id = '', verb = 'play', amount, chain] = AUDIO_CUE.exec(value.slice(0, 200)) ?? [];
  const track = findTrack(step, id);
  if (!track || (track.model === false && source === 'directive')) {
    const fault = track ? 'the model may not cue this track' : `there is no track "${id}"`;
    return void write(step, { ...unreadable(text, fault), source });
  }
  const action = verb.toLowerCase() as AudioCue['do'];
  const measure =
    amount && (action === 'volume' ? { volume: Math.min(+amount, 1) } : { seconds: +amount });
  cueAudio(step, { audio: id, do: action, ...measure, ...(chain && { chain }) });
}
