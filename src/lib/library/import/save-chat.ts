import { fold } from '$lib/base/text';
import { newId } from '$lib/base/new-id';
import { isCharacter } from '$lib/engine/state/cast';
import { characterName } from '$lib/engine/state/player';
import { withAddOns } from '$lib/engine/add-ons/compose';
import type { AddOnSource } from '$lib/engine/world/joined';
import type { AddOnUse, World } from '$lib/engine/world/types';
import { chatToStory, worldForChat } from '$lib/formats/chat/chat-to-story';
import type { ChatLog } from '$lib/formats/items/chat';
import type { ImportedChat } from '$lib/formats/items/imported';
import { db } from '$lib/storage/database';
import { openSources } from '../add-ons/sources';
import { isSame } from '../merge/same';
import { transact } from '../write';
import { saveStory } from './save-stories';
import { recordOf, saveAsNew, type Placed } from './save-worlds';

/** The worlds here that have a name, the latest changed first. */
async function worldsNamed(name: string): Promise<Placed[]> {
  const cards = await db.worldCards
    .filter((card) => !card.deletedAt && fold(card.name) === fold(name))
    .toArray();
  return Promise.all(cards.sort((a, b) => b.updatedAt - a.updatedAt).map(({ id }) => recordOf(id)));
}

/** The library's cards for these speakers. */
async function cardsNamed(
  names: string[],
  onMissing?: (name: string) => void,
): Promise<AddOnSource[]> {
  const cards: AddOnSource[] = [];
  for (const name of names) {
    const card = (await worldsNamed(name)).find(({ world }) => isCharacter(world));
    if (card) cards.push(card);
    else onMissing?.(name);
  }
  return cards;
}

/** In a card's own story, the other speakers' cards join that story alone. */
async function guestsOf({ cast = [] }: ChatLog, host: World): Promise<AddOnUse[]> {
  const others = cast.filter((name) => fold(name) !== fold(characterName(host)));
  const cards = isCharacter(host) ? await cardsNamed(others) : [];
  return cards.map(({ id, world }) => ({ id: world.id, name: world.name, from: id }));
}

/** A group's cards join its world, which its later chats share. */
async function worldFor({ chat, report }: ImportedChat): Promise<{ id?: string; world: World }> {
  const cards = await cardsNamed(chat.cast ?? [], (name) =>
    report.change('With no card in the library, they join the cast by name alone', name),
  );
  const world = worldForChat(chat, cards);
  const made = chat.cast && (await worldsNamed(world.name)).find((it) => isSame(it.world, world));
  return made ?? { world };
}

/** Stores a chat as a story of `target`, or of a new world. */
export async function saveChat(
  item: ImportedChat,
  target?: string,
): Promise<{ storyId: string; place: string }> {
  const { id, world } = target ? await recordOf(target) : await worldFor(item);
  const { chat, report } = item;
  const uses = await guestsOf(chat, world);
  const sources = await openSources([...(world.addOns ?? []), ...uses]);
  const played = withAddOns(world, { sources, uses, hostId: id });
  // With its story or not at all, so that no world is left that was made only to hold it.
  return transact('all', async () => {
    const placed = id === undefined ? await saveAsNew({ world }, report) : { id, world };
    const file = chatToStory(chat, played, newId(), report, Date.now());
    if (uses.length) file.story.addOns = uses;
    const storyId = await saveStory(file, placed.id, report);
    return { storyId, place: `A story of ${placed.world.name}` };
  });
}
