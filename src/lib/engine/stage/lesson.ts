import { characterName } from '../state/player';
import type { World } from '../world/types';
import { NO_BACKGROUND } from './cues';
import { kindOf } from './tracks';

const section = (tag: string, lesson: string, lines: string[] = []): string[] =>
  lines.length ? [`<${tag}>`, lesson, ...lines, `</${tag}>`] : [];

/** Teaches the model the cues that this world lets it use. Empty if there are none. */
export function cueLesson(world: World): string {
  const { audio, backgrounds, pictures } = world;
  // The world's own character is shown with no cue, so alone and with one face it needs no lesson.
  const portraits = world.portraits?.some(
    ({ name, faces = {} }) => name !== characterName(world) || Object.keys(faces).length,
  )
    ? world.portraits
    : [];
  return [
    section(
      'audio',
      'When the scene calls for it, write [audio: ID play], [audio: ID stop] or [audio: ID crossfade 2]. Music and ambience go on until stopped, so do not repeat them. The tracks:',
      audio?.tracks
        .filter((track) => track.model !== false)
        .map((track) => `${track.id} (${kindOf(track)}): ${track.note ?? track.name ?? track.id}`),
    ),
    section(
      'backgrounds',
      `When the scene changes to one of these, write [bg: ID]. On leaving them all, write [bg: ${NO_BACKGROUND}].`,
      backgrounds?.filter(({ note }) => note).map(({ id, note }) => `${id}: ${note}`),
    ),
    section(
      'pictures',
      'To show one of these pictures, write [image: ID] on a line of its own.',
      pictures?.filter(({ note }) => note).map(({ id, note }) => `${id}: ${note}`),
    ),
    section(
      'speakers',
      'When one of these is the main speaker of a reply, begin it with [speaker: Name], then [face: mood] if a listed mood fits.',
      portraits.map(({ name, faces = {} }) => {
        const moods = Object.keys(faces).join(', ');
        return moods ? `${name} (moods: ${moods})` : name;
      }),
    ),
  ]
    .flat()
    .join('\n');
}
