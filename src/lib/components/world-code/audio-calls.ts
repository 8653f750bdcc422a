import { findTrack, isLooping } from '$lib/engine/stage/tracks';
import type { Handlers } from '$lib/sandbox/calls';
import type { Press } from '$lib/session/core/press';
import { soundOf } from '../audio/sound-of';
import type { Play } from '../play/play.svelte';
import { applyCode } from './writes';

type AudioCall = `${'play' | 'stop' | 'pause' | 'resume'}Audio` | 'setAudioVolume';

/** Sound answers at once. A track's own loop is also written to the story, so undo and reload restore it. */
export function audioCalls(play: Play, press: () => Press): Pick<Handlers, AudioCall> {
  const sound = soundOf(play);
  return {
    async playAudio({ track: id, volume, fadeDuration: fade, ...options }) {
      const track = findTrack(play.world, id);
      if (!track) throw new Error(`This world has no track “${id}”.`);
      const { loop, chainTo: chain, maxDuration: maxSeconds, duckBgm: duck } = options;
      const isOwnLoop = isLooping(track) && loop !== false && !chain && !maxSeconds && !duck;
      if (!isOwnLoop || !play.isIdle)
        sound.play(id, { volume, fade, loop, chain, maxSeconds, duck });
      else await applyCode(play, press(), { effects: [{ audio: id, volume, seconds: fade }] });
    },
    async stopAudio({ track, fade }) {
      sound.stop(track ?? undefined, fade);
      const looping = Object.keys(play.state.playing);
      if (!play.readOnly && (track ? looping.includes(track) : looping.length))
        await applyCode(play, press(), {
          effects: [{ audio: track ?? '*', do: 'stop', seconds: fade }],
        });
    },
    pauseAudio: ({ track }) => sound.pause(track),
    resumeAudio: ({ track }) => sound.resume(track),
    setAudioVolume({ kind, volume }) {
      const kinds = kind === 'bgm' ? (['music', 'ambience'] as const) : (['effect'] as const);
      for (const each of kinds) sound.setVolume(each, volume);
    },
  };
}
