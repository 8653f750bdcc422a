import type { World } from '../world/types';

/** Teaches the model the cues that this world lets it use. Empty if there are none. */
export function cueLesson(world: World): string {
  const tracks = world.audio?.tracks.filter((track) => track.model !== false) ?? [];
  if (!tracks.length) return '';
  const lines = tracks.map(
    ({ id, kind = 'music', name, note }) => `${id} (${kind}): ${note ?? name ?? id}`,
  );
  return [
    '<audio>',
    'Cue sound with [audio: ID play] or [audio: ID stop]. The tracks:',
    ...lines,
    '</audio>',
  ].join('\n');
}
