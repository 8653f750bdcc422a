import { isListed } from '../state/cast';
import type { GameState } from '../state/game-state';
import type { Member, World } from '../world/types';
import type { StoryNode } from './node';

/** Ids of the cast. Absent for what happened before the story had one. */
export type Witnesses = string[] | undefined;

type Since = Pick<GameState, 'firstCast'>;

/** A node that was played while the cast was taken out of the story has none. */
export function witnessesOf({ witnesses, depth }: StoryNode, { firstCast }: Since): Witnesses {
  return witnesses ?? (firstCast && depth >= firstCast.depth ? [] : undefined);
}

/** The narrator, who is no member, has seen everything. */
export function hasSeen(member: Member | undefined, seenBy: Witnesses, since: Since): boolean {
  const ids = seenBy ?? since.firstCast?.ids;
  return !member || !ids || isListed(member, ids);
}

/** Those of today's cast who are among these witnesses. */
export const castAmong = ({ cast = [] }: World, seenBy: Witnesses, since: Since): Member[] =>
  cast.filter((member) => hasSeen(member, seenBy, since));

/** Those of today's cast who witnessed a node. */
export const whoSaw = (world: World, node: StoryNode, since: Since): Member[] =>
  castAmong(world, witnessesOf(node, since), since);

/** Whether all who witnessed `later` witnessed `earlier` too, so that one may be retold with the other. */
export function isSharedWith(earlier: Witnesses, later: Witnesses, since: Since): boolean {
  const [knowing, told] = [earlier, later].map((ids) => ids ?? since.firstCast?.ids);
  return !knowing || (told?.every((id) => knowing.includes(id)) ?? false);
}

/** The same for the same witnesses, in any order. */
export const witnessKey = (ids: Witnesses): string => JSON.stringify(ids?.toSorted() ?? null);
