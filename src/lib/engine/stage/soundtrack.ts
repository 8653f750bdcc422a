// What should be heard at a node. It follows from the node alone, so undo and reload restore it.
import { holds } from '../expression/evaluate';
import { Haystack, matchingKey } from '../lore/keys';
import type { GameState } from '../state/game-state';
import { scopeOf } from '../state/scope';
import type { Step } from '../step/step';
import { isReply, type StoryNode } from '../story/node';
import type { AudioCue, MusicChoice, Track, World, WorldAudio } from '../world/types';
import { findTrack, isMusic, withLoop, withoutMusic } from './tracks';

export interface Loop {
  track: Track;
  /** What a cue set, in place of the track's own. */
  volume?: number;
}

export interface Soundtrack {
  /** Ambience, and at most one piece of music. */
  loops: Loop[];
  /** Present when the playlist has the music. */
  playlist?: WorldAudio['playlist'];
  /** The seconds that a music choice asks for, to come in and to leave. */
  fade?: number;
}

interface Words {
  said: string;
  reply: string;
}

const CHOICE_FADE = 1;

function latestWords(path: readonly StoryNode[]): Words {
  const node = path.findLast(isReply);
  return { said: node?.input.said ?? '', reply: (node ?? path[0])?.text ?? '' };
}

function chosenMusic(world: World, state: GameState, words: Words): MusicChoice | undefined {
  const scope = scopeOf(world, state);
  const matches = (choice: MusicChoice): boolean => {
    const { playerSays = [], replySays = [], wholeWords } = choice;
    const hears = (keys: string[], text: string): boolean =>
      keys.length > 0 && matchingKey(new Haystack(text), keys, { wholeWords }) !== undefined;
    const isKeyed = playerSays.length + replySays.length > 0;
    return (
      holds(choice.if, scope) &&
      (!isKeyed || hears(playerSays, words.said) || hears(replySays, words.reply))
    );
  };
  return world.audio?.music
    ?.toSorted((a, b) => (b.priority ?? 0) - (a.priority ?? 0))
    .find((choice) => findTrack(world, choice.track) && matches(choice));
}

/** Ends a step. While a choice owns the music, the node keeps what is to follow that choice. */
export function followMusic(step: Step, reply?: string): void {
  const { world, state, scene } = step;
  if (!world.audio?.music?.length) return;
  const words = reply === undefined ? latestWords(scene.path) : { said: scene.said ?? '', reply };
  const choice = chosenMusic(world, state, words);
  if (!choice) return;
  const after = findTrack(world, choice.after);
  state.playing = after
    ? withLoop(world, state.playing, after)
    : withoutMusic(world, state.playing);
}

function lastCue(
  path: readonly StoryNode[],
  fits: (cue: AudioCue) => boolean,
): AudioCue | undefined {
  return path.findLast(({ trace }) => trace.audio?.some(fits))?.trace.audio?.findLast(fits);
}

/** A cue that stops or plays one of its tracks stops or starts the whole playlist. */
function isPlaylistOn(world: World, state: GameState, path: readonly StoryNode[]): boolean {
  const { tracks = [], start = 'opening' } = world.audio?.playlist ?? {};
  if (!tracks.length) return false;
  const cue = lastCue(path, ({ audio, do: action }) =>
    action === 'stop' || start === 'never'
      ? action !== 'volume' && (audio === '*' || tracks.includes(audio))
      : action !== 'volume' && isMusic(findTrack(world, audio)),
  );
  if (cue) return cue.do !== 'stop';
  return start === 'opening' || (start === 'firstTurn' && state.turn > 0);
}

/** A matching choice has the music, else the track last cued, else the playlist. */
export function soundtrackAt(
  world: World,
  state: GameState,
  path: readonly StoryNode[],
): Soundtrack {
  const choice = chosenMusic(world, state, latestWords(path));
  const chosen = findTrack(world, choice?.track);
  const playing = chosen ? withLoop(world, state.playing, chosen) : state.playing;
  const loops = Object.entries(playing).flatMap(([id, level]) => {
    const track = findTrack(world, id);
    return track ? { track, ...level } : [];
  });
  if (choice) return { loops, fade: choice.fade ?? CHOICE_FADE };
  const isFree = !loops.some(({ track }) => isMusic(track)) && isPlaylistOn(world, state, path);
  return isFree ? { loops, playlist: world.audio?.playlist } : { loops };
}
