import type { Track } from '$lib/engine/world/types';

/** Hands out a playlist's tracks, lap after lap. */
export class PlayOrder {
  private queue: Track[] = [];
  private last?: Track;

  constructor(
    private tracks: Track[],
    private readonly shuffle: boolean,
  ) {}

  get length(): number {
    return this.tracks.length;
  }

  next(): Track | undefined {
    if (!this.queue.length) this.queue = this.shuffle ? this.shuffled() : [...this.tracks];
    return (this.last = this.queue.shift());
  }

  /** For a track that cannot be played. */
  drop(track: Track): void {
    this.tracks = this.tracks.filter((other) => other !== track);
    this.queue = this.queue.filter((other) => other !== track);
  }

  /** A lap never opens with the track that closed the one before. */
  private shuffled(): Track[] {
    const lap = this.tracks
      .map((track) => ({ track, place: Math.random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ track }) => track);
    return lap[0] === this.last ? [...lap.slice(1), ...lap.slice(0, 1)] : lap;
  }
}
