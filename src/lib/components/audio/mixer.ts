import type { TrackKind } from '$lib/engine/stage/tracks';
import { Fader } from './fader';

export type Levels = Record<TrackKind, number>;

export const VOLUME_LABELS: Record<TrackKind, string> = {
  music: 'Music',
  ambience: 'Ambience',
  effect: 'Effects',
};
export const MIXER_KINDS = Object.keys(VOLUME_LABELS) as TrackKind[];
export const FULL: Levels = { music: 1, ambience: 1, effect: 1 };

const DUCKED = 0.15;
const DUCK_SECONDS = 0.15;
const RECOVER_SECONDS = 0.6;

/** A volume for each kind of track, and under the first two a path that can be ducked. */
export class Mixer {
  private readonly buses: Record<TrackKind, Fader>;
  private readonly duckers: Partial<Record<TrackKind, Fader>>;
  private isDucked = false;

  constructor(
    readonly context: BaseAudioContext,
    levels: Levels,
  ) {
    const bus = (kind: TrackKind): Fader => new Fader(context.destination, levels[kind]);
    this.buses = { music: bus('music'), ambience: bus('ambience'), effect: bus('effect') };
    this.duckers = {
      music: new Fader(this.buses.music.node, 1),
      ambience: new Fader(this.buses.ambience.node, 1),
    };
  }

  /** A track that ducks the others must not duck itself. */
  input(kind: TrackKind, ducks: boolean): AudioNode {
    return ((!ducks && this.duckers[kind]) || this.buses[kind]).node;
  }

  setLevels(levels: Levels): void {
    for (const kind of MIXER_KINDS) this.buses[kind].fade(levels[kind]);
  }

  duck(isDucked: boolean): void {
    if (isDucked === this.isDucked) return;
    this.isDucked = isDucked;
    for (const ducker of Object.values(this.duckers))
      ducker.fade(isDucked ? DUCKED : 1, isDucked ? DUCK_SECONDS : RECOVER_SECONDS);
  }
}
