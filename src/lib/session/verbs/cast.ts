import { findMember, isListed } from '$lib/engine/state/cast';
import type { CastChange } from '$lib/engine/story/node';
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
