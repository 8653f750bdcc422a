// Who is in the scene, and who may know what.
import { slug } from '$lib/base/text';
import { holds } from '../expression/evaluate';
import type { Member, World } from '../world/types';
import type { GameState } from './game-state';
import { characterName } from './player';
import { scopeOf } from './scope';

/** Stands where an id of the cast can, for whoever answers when none of them does. */
export const NARRATOR = 'narrator';

/**
 * The id of a card's character in their own story, once others have joined it. It outlasts any rename.
 * They answer when nobody is addressed.
 */
export const HOST = '@host';

/** Whether a stored list of ids has this member, under today's id or an earlier one. */
export const isListed = ({ id, formerly }: Member, ids: readonly string[] = []): boolean =>
  ids.includes(id) || (formerly?.some((old) => ids.includes(old)) ?? false);

export function findMember({ cast }: World, id: string | undefined): Member | undefined {
  if (id === undefined) return undefined;
  return (
    cast?.find((member) => member.id === id) ??
    cast?.find((each) => isListed(each, [id]) || (each.id === HOST && slug(each.name) === id))
  );
}

/** A card's world has the narrator play its character. */
export const isCharacter = ({ cast, settings, extra }: World): boolean =>
  !cast?.length &&
  settings?.narrator !== undefined &&
  (extra?.tavern !== undefined || /\{\{char\}\}/i.test(settings.narrator));

/** A card's character whose company has left. The narrator plays them again, and knows only what they do. */
export function loneHost(world: World, { firstCast }: GameState): Member | undefined {
  if (!firstCast || !isCharacter(world)) return undefined;
  return { id: HOST, name: characterName(world), formerly: [NARRATOR] };
}

export function presentMembers(world: World, state: GameState): Member[] {
  const scope = scopeOf(world, state);
  return (world.cast ?? []).filter(
    (member) => !isListed(member, state.away) && holds(member.present, scope),
  );
}

export const presentIds = (world: World, state: GameState): string[] =>
  presentMembers(world, state).map(({ id }) => id);

/** Whether an entry, a variable or a text may be sent to a speaker. */
export const isKnownTo = ({ knownTo }: { knownTo?: string[] }, speaker = NARRATOR): boolean =>
  !knownTo || knownTo.includes(speaker);
