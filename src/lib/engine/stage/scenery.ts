import { holds } from '../expression/evaluate';
import type { GameState } from '../state/game-state';
import { characterName } from '../state/player';
import { scopeOf } from '../state/scope';
import type { Trace } from '../story/trace';
import type { Background, World } from '../world/types';
import { fileFor, findNamed } from './find-named';

/** The one that a cue chose, else the first whose condition holds, else the default. */
export function backgroundAt(world: World, state: GameState): Background | undefined {
  const all = world.backgrounds ?? [];
  const scope = scopeOf(world, state);
  return (
    all.find(({ id }) => id === state.background) ??
    all.find((background) => background.if !== undefined && holds(background.if, scope)) ??
    all.find((background) => background.default)
  );
}

export interface Speaker {
  name: string;
  file?: string;
}

/** Who speaks a reply. With no cue it is the world's character, if that has a portrait. */
export function speakerOf(
  world: World,
  { speaker, face = '' }: Pick<Trace, 'speaker' | 'face'>,
): Speaker | undefined {
  const portrait = findNamed(world.portraits, speaker ?? characterName(world));
  const member = speaker ? findNamed(world.cast, speaker) : undefined;
  if (!portrait)
    return speaker ? { name: member?.name ?? speaker, file: member?.picture } : undefined;
  return { name: portrait.name, file: fileFor(portrait.faces, face) ?? portrait.file };
}
