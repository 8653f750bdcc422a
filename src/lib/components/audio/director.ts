import { equal } from '$lib/base/json';
import type { Soundtrack } from '$lib/engine/stage/soundtrack';
import { findTrack, isLooping, isMusic } from '$lib/engine/stage/tracks';
import type { AudioCue, Track, World } from '$lib/engine/world/types';
import type { Mixer } from './mixer';
import { PlayOrder } from './play-order';
import { Voice, type PlayOptions } from './voice';

const CROSSFADE = 1;
const VOLUME_FADE = 0.3;
const MOST_SHOTS = 16;

/** Makes what is heard match a node's soundtrack, and plays passing sounds over it. */
export class Director {
  /** What the node keeps playing, by track. One that has ended stays, so as not to start again. */
  private readonly loops = new Map<string, Voice>();
  /** What belongs to no node: effects, the heads of chains, and whatever world code starts. */
  private readonly shots = new Set<Voice>();
  /** The shots that a node cued, and that are too long to be left ringing when it is undone. */
  private readonly cued = new WeakSet<Voice>();
  private playlist?: { from: unknown; order: PlayOrder; voice?: Voice };
  private wanted: Soundtrack = { loops: [] };

  constructor(
    private readonly mixer: Mixer,
    private world: World,
    private readonly load: (track: Track) => Promise<AudioBuffer | undefined>,
    /** Told whenever a voice starts, pauses or ends. */
    private readonly onchange: (voice: Voice) => void = () => undefined,
  ) {}

  get voices(): Voice[] {
    const listed = this.playlist?.voice;
    const all = [...this.loops.values(), ...this.shots, ...(listed ? [listed] : [])];
    return all.filter((voice) => !voice.isOver);
  }

  /** `cues` are those that have just happened. Moving to an old node brings none. */
  follow(world: World, wanted: Soundtrack, cues: AudioCue[] = []): void {
    const choiceFade = wanted.fade ?? this.wanted.fade;
    this.world = world;
    this.wanted = wanted;
    for (const { audio, do: action, volume, chain, seconds } of cues) {
      const track = findTrack(world, audio);
      const passing = [...this.shots].filter((shot) => audio === '*' || shot.track.id === audio);
      if (action === 'stop') for (const shot of passing) shot.stop(seconds);
      else if (action === 'volume') {
        for (const voice of [...passing, this.playlist?.voice])
          if (voice?.track.id === audio) voice.setVolume(volume, seconds ?? VOLUME_FADE);
      } else if (track && (chain || !isLooping(track))) {
        const shot = this.shoot(track, { volume, chain, fade: seconds });
        if (chain || track.kind !== 'effect') this.cued.add(shot);
      }
    }
    this.sync(cues, choiceFade);
  }

  /** Call it before following a node that does not come after the last one. */
  rewind(): void {
    for (const shot of [...this.shots]) if (this.cued.has(shot)) shot.stop();
  }

  play(id: string, options: PlayOptions = {}): void {
    const track = findTrack(this.world, id);
    if (!track) return;
    const isOn = this.voices.some((voice) => voice.track.id === id && voice.loops);
    if (!isOn) this.shoot(track, options);
    this.sync([], options.fade);
  }

  /** With no id, every voice. */
  voicesOf(id?: string): Voice[] {
    return this.voices.filter(({ track }) => id === undefined || track.id === id);
  }

  stop(id?: string, fade?: number): void {
    for (const voice of this.voicesOf(id)) voice.stop(fade);
    this.sync();
  }

  /** Tries again whatever could not be loaded. */
  retry(): void {
    for (const [id, voice] of this.loops) if (voice.status === 'failed') this.loops.delete(id);
    if (!this.playlist?.order.length) this.playlist = undefined;
    this.sync();
  }

  private voice(track: Track, options: PlayOptions): Voice {
    return new Voice(this.mixer, track, options, this.load(track), (voice) => {
      const wasShot = voice.isOver && this.shots.delete(voice);
      if (voice.status === 'ended' || voice.status === 'failed') {
        if (wasShot) this.afterShot(voice);
        else if (voice === this.playlist?.voice) this.advance(voice);
      }
      this.mixer.duck(this.voices.some(({ ducks, status }) => ducks && status === 'playing'));
      this.onchange(voice);
    });
  }

  private shoot(track: Track, options: PlayOptions): Voice {
    const replaced = [...this.shots].filter((shot) => isMusic(track) && isMusic(shot.track));
    for (const shot of [...replaced, ...[...this.shots].slice(0, 1 - MOST_SHOTS)])
      shot.stop(options.fade);
    const shot = this.voice(track, options);
    this.shots.add(shot);
    return shot;
  }

  private afterShot({ options: { chain } }: Voice): void {
    const next = findTrack(this.world, chain);
    if (next && !this.wanted.loops.some(({ track }) => track === next)) this.shoot(next, {});
    this.sync();
  }

  private advance(before?: Voice, fade?: number): void {
    if (!this.playlist) return;
    const { order } = this.playlist;
    if (before?.status === 'failed') order.drop(before.track);
    const gap = this.wanted.playlist?.gap ?? 0;
    const delay = before?.status === 'ended' ? gap : before?.options.delay;
    const track = order.next();
    this.playlist.voice =
      track && this.voice(track, { loop: order.length === 1 && !gap, delay, fade });
  }

  private sync(cues: AudioCue[] = [], musicFade?: number): void {
    const shots = [...this.shots];
    const isMusicTaken = shots.some(({ track }) => isMusic(track));
    const loops = this.wanted.loops.filter(
      ({ track }) =>
        !(isMusicTaken && isMusic(track)) &&
        !shots.some((shot) => shot.options.chain === track.id || shot.track.id === track.id),
    );
    const fadeOf = (track: Track): number | undefined => {
      const cue = cues.findLast(
        ({ audio, do: action }) =>
          audio === track.id ||
          audio === '*' ||
          (action !== 'volume' && isMusic(track) && isMusic(findTrack(this.world, audio))),
      );
      const usual = isMusic(track) ? musicFade : undefined;
      return cue?.seconds ?? (cue?.do === 'crossfade' ? CROSSFADE : usual);
    };

    for (const [id, voice] of this.loops) {
      if (loops.some(({ track }) => track.id === id && track.file === voice.track.file)) continue;
      this.loops.delete(id);
      voice.stop(fadeOf(voice.track));
    }
    for (const { track, volume = track.volume ?? 1 } of loops) {
      const voice = this.loops.get(track.id);
      const isCuedAgain = voice?.isOver && cues.some(({ audio }) => audio === track.id);
      if (voice && !isCuedAgain) voice.setVolume(volume, fadeOf(track) ?? VOLUME_FADE);
      else this.loops.set(track.id, this.voice(track, { volume, fade: fadeOf(track) }));
    }
    this.syncPlaylist(isMusicTaken ? undefined : this.wanted.playlist, fadeOf);
  }

  private syncPlaylist(
    wanted: Soundtrack['playlist'],
    fadeOf: (track: Track) => number | undefined,
  ): void {
    const tracks = wanted?.tracks.flatMap((id) => findTrack(this.world, id) ?? []) ?? [];
    const from = wanted && [wanted, tracks];
    if (equal(from, this.playlist?.from)) return;
    const old = this.playlist?.voice;
    this.playlist = wanted && { from, order: new PlayOrder(tracks, wanted.shuffle ?? false) };
    old?.stop(fadeOf(old.track));
    this.advance(undefined, tracks[0] && fadeOf(tracks[0]));
  }
}
