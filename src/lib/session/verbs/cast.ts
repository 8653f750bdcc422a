import { findMember, isListed, NARRATOR, presentIds } from '$lib/engine/state/cast';
import type { CastChange } from '$lib/engine/story/node';
import type { GameState } from '$lib/engine/state/game-state';
import type { Casting } from '$lib/engine/story/story';
import type { World } from '$lib/engine/world/types';
import type { OpenStory } from '../core/open-story';
import { stageInput } from './step';

/** Mutes a member or sends them away, or takes that back. It is a move, so Undo takes it back too. */
export async function direct(open: OpenStory, change: CastChange): Promise<void> {
  const member = findMember(open.world, change.member);
  if (!member) throw new Error(`There is no “${change.member}” in this story’s cast.`);
  const isNew = (['away', 'muted'] as const).some(
    (key) => change[key] !== undefined && change[key] !== isListed(member, open.state[key]),
  );
  if (!isNew) return;
  await stageInput(open, { kind: 'correction', source: 'player', writes: [], cast: change });
  await open.commit();
}

export function pickSpeakers(open: OpenStory, casting: Casting): void {
  if (!open.isFollowing) open.setDraft({ ...open.draft, casting });
}

/** The player's picks, less those who have left. */
export function castingAt(
  world: World,
  state: GameState,
  { speakers = [], whisper }: Casting = {},
): Casting {
  if (!world.cast?.length) return {};
  const present = presentIds(world, state);
  const here = speakers
    .map((id) => findMember(world, id)?.id ?? id)
    .filter((id) => id === NARRATOR || present.includes(id));
  return { ...(here.length > 0 && (whisper || present.length > 0) && { speakers: here }), whisper };
}
