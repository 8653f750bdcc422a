import { patched, dropIfEmpty } from './fields';
import type { World, WorldAudio } from '$lib/engine/world/types';

/** A world with its audio changed. A track that goes also leaves the playlist and the music choices. */
export function withAudio(world: World, changes: Partial<WorldAudio>): World {
  const { tracks, playlist, music = [] } = patched(world.audio ?? { tracks: [] }, changes);
  const ids = new Set(tracks.map(({ id }) => id));
  const gone = new Set(world.audio?.tracks.map(({ id }) => id).filter((id) => !ids.has(id)));
  const listed = playlist?.tracks.filter((id) => !gone.has(id)) ?? [];
  const choices = music
    .filter(({ track }) => !gone.has(track))
    .map((choice) =>
      gone.has(choice.after ?? '') ? patched(choice, { after: undefined }) : choice,
    );
  const audio = patched<WorldAudio>(
    { tracks },
    {
      playlist: listed.length ? { ...playlist, tracks: listed } : undefined,
      music: dropIfEmpty(choices),
    },
  );
  return patched(world, { audio: tracks.length ? audio : undefined });
}
