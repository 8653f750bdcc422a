import { freeId, slug } from '$lib/base/text';
import { withAddOns } from '$lib/engine/add-ons/compose';
import { greetingOf } from '$lib/engine/add-ons/own-words';
import { NARRATOR } from '$lib/engine/state/cast';
import { characterName } from '$lib/engine/state/player';
import { findNamed } from '$lib/engine/stage/find-named';
import type { AddOnSource } from '$lib/engine/world/joined';
import type { AddOnUse, Member, Opening, World } from '$lib/engine/world/types';

/**
 * The world of a Tavern group. Its cards, which are in the library, join it as add-ons, and each
 * one's greeting is an opening. A speaker whose card is not there is a member with a name alone.
 */
export function groupWorld(base: World, cards: AddOnSource[], speakers: string[] = []): World {
  const taken = new Set([NARRATOR]);
  const idFor = (name: string): string => {
    const id = freeId(slug(name) || 'member', taken);
    taken.add(id);
    return id;
  };
  const addOns = cards.map(({ id, world }): AddOnUse => ({
    id: idFor(characterName(world)),
    name: world.name,
    from: id,
  }));
  const sources = new Map(cards.map((card) => [card.id, card]));
  const joined: World = { ...base, ...(addOns.length > 0 && { addOns }) };
  const known = withAddOns(joined, { sources }).cast;
  const cast = speakers.flatMap((name): Member[] =>
    findNamed(known, name) ? [] : [{ id: idFor(name), name }],
  );
  const openings = addOns.flatMap(({ id, from = '' }): Opening[] => {
    const [card, name] = [sources.get(from)?.world, known?.find((it) => it.id === id)?.name];
    const text = card && greetingOf(card, id).trim();
    return text && name ? [{ id, name, text: `[speaker: ${name}]\n${text}` }] : [];
  });
  return { ...joined, openings, ...(cast.length > 0 && { cast }) };
}
