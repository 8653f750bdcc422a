import { isLooping, kindOf } from '$lib/engine/stage/tracks';
import type { Track } from '$lib/engine/world/types';
import { Fader } from './fader';
import type { Mixer } from './mixer';

/** Each takes the place of the track's own setting. Times are in seconds. */
export interface PlayOptions {
  volume?: number;
  fade?: number;
  loop?: boolean;
  maxSeconds?: number;
  duck?: boolean;
  /** A track to start when this one ends. */
  chain?: string;
  /** Silence before it starts. */
  delay?: number;
}

/** One playing of one track, from loading to its end. */
export class Voice {
  status: 'loading' | 'playing' | 'paused' | 'ended' | 'failed' | 'stopped' = 'loading';
  readonly ducks: boolean;
  readonly loops: boolean;
  private readonly level: Fader;
  private volume: number;
  private buffer?: AudioBuffer;
  private run?: { source: AudioBufferSourceNode; envelope: Fader; startedAt: number };
  /** Seconds played before the latest pause. */
  private played = 0;

  constructor(
    private readonly mixer: Mixer,
    readonly track: Track,
    readonly options: PlayOptions,
    loading: Promise<AudioBuffer | undefined>,
    private readonly onchange: (voice: Voice) => void,
  ) {
    this.ducks = options.duck ?? track.duck ?? false;
    this.loops = !options.chain && (options.loop ?? isLooping(track));
    this.volume = options.volume ?? track.volume ?? 1;
    this.level = new Fader(mixer.input(kindOf(track), this.ducks), this.volume);
    void loading.then((buffer) => {
      this.buffer = buffer;
      if (this.status === 'stopped') return;
      if (!buffer) this.become('failed');
      else if (this.status === 'loading') this.start(options.fade ?? track.fadeIn, options.delay);
    });
  }

  get isOver(): boolean {
    return ['ended', 'failed', 'stopped'].includes(this.status);
  }

  private become(status: Voice['status']): void {
    this.status = status;
    this.onchange(this);
  }

  private start(fade = 0, delay = 0): void {
    const { buffer, track, loops, played } = this;
    if (!buffer) return this.become('loading');
    const { context } = this.mixer;
    const startedAt = context.currentTime + delay;
    const source = new AudioBufferSourceNode(context, { buffer, loop: loops });
    const envelope = new Fader(this.level.node, fade ? 0 : 1);
    if (fade) envelope.fade(1, fade, startedAt);
    const most = (this.options.maxSeconds ?? track.maxSeconds) || Infinity;
    const left = Math.max(0, Math.min(most, loops ? Infinity : buffer.duration) - played);
    const tail = new Fader(envelope.node, 1);
    source.connect(tail.node);
    source.start(startedAt, loops ? played % buffer.duration : played);
    if (Number.isFinite(left)) {
      const fadeOut = Math.min(track.fadeOut ?? 0, left);
      source.stop(tail.fade(0, fadeOut, startedAt + left - fadeOut));
    }
    source.onended = () => {
      envelope.node.disconnect();
      if (this.run?.source === source) this.become('ended');
    };
    this.run = { source, envelope, startedAt };
    this.become('playing');
  }

  private release(fade: number): void {
    const { run } = this;
    this.run = undefined;
    run?.source.stop(run.envelope.fade(0, fade));
  }

  setVolume(volume = this.track.volume ?? 1, seconds = 0): void {
    if (volume !== this.volume) this.level.fade((this.volume = volume), seconds);
  }

  stop(fade = this.track.fadeOut ?? 0): void {
    if (this.isOver) return;
    this.release(fade);
    this.become('stopped');
  }

  pause(): void {
    if (this.isOver) return;
    if (this.run) this.played += Math.max(0, this.mixer.context.currentTime - this.run.startedAt);
    this.release(0);
    this.become('paused');
  }

  resume(): void {
    if (this.status === 'paused') this.start();
  }
}
