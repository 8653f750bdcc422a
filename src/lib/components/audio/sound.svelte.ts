import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { soundtrackAt } from '$lib/engine/stage/soundtrack';
import type { TrackKind } from '$lib/engine/stage/tracks';
import type { AudioCue, Track } from '$lib/engine/world/types';
import type { SessionEvent } from '$lib/session/core/events';
import type { Session } from '$lib/session/session';
import { mediaChanges } from '../media/load-media';
import { newAudioContext } from './audio-context';
import { TrackLoader } from './decode';
import { Director } from './director';
import { FULL, Mixer, type Levels } from './mixer';
import type { PlayOptions, Voice } from './voice';
import { volumes } from './volumes.svelte';

/** The newest opening whose effects have been heard. One made before this page load has been. */
let heardUntil = performance.timeOrigin;

/** A story's sound. It is silent until `open` has been called and the player has made a gesture. */
export class Sound {
  /** The tracks that are sounding now. */
  playing = $state.raw<Track[]>([]);
  /** What world code asks for. It scales the player's volumes, and never replaces them. */
  private scale = $state.raw(FULL);
  private live = $state.raw<{ context: AudioContext; mixer: Mixer; director: Director }>();
  private loader?: TrackLoader;
  private cues: AudioCue[] = [];
  /** Loops that world code asked for before the first gesture. */
  private waiting: [id: string, options?: PlayOptions][] = [];
  private endListeners: ((id: string) => void)[] = [];
  private followedId?: string;
  private users = 0;
  private close?: () => void;

  constructor(private readonly session: Session) {}

  /** For an effect: sound plays for as long as anything holds it open. */
  open(): () => void {
    if (!this.users++) this.close = untrack(() => this.listen());
    return () => {
      if (!--this.users) this.close?.();
    };
  }

  play(id: string, options?: PlayOptions): void {
    untrack(() => {
      if (this.live) this.live.director.play(id, options);
      else this.waiting = [...this.waiting.filter(([other]) => other !== id), [id, options]];
    });
  }

  /** With no id, it stops everything. */
  stop(id?: string, fade?: number): void {
    this.waiting = this.waiting.filter(([other]) => id !== undefined && other !== id);
    this.live?.director.stop(id, fade);
  }

  pause(id?: string): void {
    for (const voice of this.live?.director.voicesOf(id) ?? []) voice.pause();
  }

  resume(id?: string): void {
    for (const voice of this.live?.director.voicesOf(id) ?? []) voice.resume();
  }

  /** Hears of each track that plays to its end. Returns a function that stops listening. */
  onEnded(listener: (id: string) => void): () => void {
    this.endListeners = [...this.endListeners, listener];
    return () => (this.endListeners = this.endListeners.filter((other) => other !== listener));
  }

  getVolume(kind: TrackKind): number {
    return this.scale[kind];
  }

  setVolume(kind: TrackKind, volume: number): void {
    this.scale = { ...this.scale, [kind]: Math.min(1, Math.max(0, volume)) || 0 };
  }

  private get levels(): Levels {
    const { current } = volumes;
    const level = (kind: TrackKind): number =>
      current.muted ? 0 : current[kind] * this.scale[kind];
    return { music: level('music'), ambience: level('ambience'), effect: level('effect') };
  }

  private listen(): () => void {
    const { session } = this;
    const { head } = session.snapshot;
    if (head && !head.parent && head.at > heardUntil) {
      heardUntil = head.at;
      this.cues = head.trace.audio ?? [];
    }
    const stops = [
      session.on((event) => this.hear(event)),
      mediaChanges.add(() => {
        this.loader?.forget();
        this.live?.director.retry();
      }),
      ...['click', 'keydown'].map((type) => on(window, type, () => this.wake(), { capture: true })),
      // A press inside the sandbox's frame reaches this page only as a loss of focus.
      on(window, 'blur', () => this.wake()),
      $effect.root(() => {
        $effect(() => this.live?.mixer.setLevels(this.levels));
      }),
    ];
    void this.wake();
    return () => {
      for (const stop of stops) stop();
      void this.live?.context.close();
      this.live = undefined;
      this.playing = [];
    };
  }

  private hear(event: SessionEvent): void {
    if (event.type === 'stream' || event.type === 'draft' || event.type === 'notice') return;
    const trace = event.type === 'node' ? event.node.trace : 'trace' in event && event.trace;
    if (trace && trace.audio) this.cues = [...(this.live ? this.cues : []), ...trace.audio];
    // A new node is announced just after the move to it, and its cues say how to make that move.
    queueMicrotask(() => (this.live ? this.follow() : void this.wake()));
  }

  private follow(): void {
    const { world, state, path } = this.session.snapshot;
    if (!path.findLast(({ id }) => id === this.followedId)) this.live?.director.rewind();
    this.followedId = path.at(-1)?.id;
    this.live?.director.follow(world, soundtrackAt(world, state, path), this.cues);
    this.cues = [];
  }

  private async wake(): Promise<void> {
    if (this.live) {
      if (this.live.context.state !== 'running') void this.live.context.resume();
      return;
    }
    await volumes.loaded;
    const { world, story } = this.session.snapshot;
    const mayStart = navigator.userActivation.hasBeenActive && world.audio?.tracks.length;
    if (this.live || !this.users || !mayStart) return;
    const context = newAudioContext();
    const mixer = new Mixer(context, this.levels);
    const loader = (this.loader = new TrackLoader(context, story.worldId));
    const director = new Director(
      mixer,
      world,
      (track) => loader.load(track),
      (voice) => this.changed(voice),
    );
    this.live = { context, mixer, director };
    this.follow();
    for (const [id, options] of this.waiting.splice(0)) director.play(id, options);
  }

  private changed({ status, track }: Voice): void {
    const voices = this.live?.director.voices ?? [];
    this.playing = voices.filter((voice) => voice.status === 'playing').map((voice) => voice.track);
    if (status === 'ended') for (const listener of this.endListeners) listener(track.id);
  }
}
