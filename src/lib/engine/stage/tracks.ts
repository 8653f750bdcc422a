import type { GameState } from '../state/game-state';
import type { Track, World } from '../world/types';

export type TrackKind = NonNullable<Track['kind']>;
type Playing = GameState['playing'];

export const kindOf = (track: Track): TrackKind => track.kind ?? 'music';
export const isMusic = (track: Track | undefined): boolean => !!track && kindOf(track) === 'music';
export const isLooping = (track: Track): boolean => track.loop ?? track.kind !== 'effect';

export const findTrack = (world: World, id: string | undefined): Track | undefined =>
  world.audio?.tracks.find((track) => track.id === id);

export const withoutMusic = (world: World, playing: Playing): Playing =>
  Object.fromEntries(Object.entries(playing).filter(([id]) => !isMusic(findTrack(world, id))));

/** Music takes the place of other music. Anything else joins what is playing. */
export function withLoop(
  world: World,
  playing: Playing,
  track: Track,
  level: Playing[string] = {},
): Playing {
  return { ...(isMusic(track) ? withoutMusic(world, playing) : playing), [track.id]: level };
}
