import { fold } from '$lib/base/text';
import { newId } from '$lib/base/new-id';
import { isCharacter } from '$lib/engine/state/cast';
import { withAddOns } from '$lib/engine/add-ons/compose';
import type { AddOnSource } from '$lib/engine/world/joined';
import type { World } from '$lib/engine/world/types';
import { chatToStory, worldForChat } from '$lib/formats/chat/chat-to-story';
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

/** A group's cards join its world, which its later chats share. */
async function worldFor({ chat, report }: ImportedChat): Promise<{ id?: string; world: World }> {
  const cards: AddOnSource[] = [];
  for (const name of chat.cast ?? []) {
    const card = (await worldsNamed(name)).find(({ world }) => isCharacter(world));
    if (card) cards.push(card);
    else report.change('With no card in the library, they join the cast by name alone', name);
  }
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
  const played = world.addOns?.length
    ? withAddOns(world, { sources: await openSources(world.addOns), hostId: id })
    : world;
  const { chat, report } = item;
  // With its story or not at all, so that no world is left that was made only to hold it.
  return transact('all', async () => {
    const placed = id === undefined ? await saveAsNew({ world }, report) : { id, world };
    const file = chatToStory(chat, played, newId(), report, Date.now());
    const storyId = await saveStory(file, placed.id, report);
    return { storyId, place: `A story of ${placed.world.name}` };
  });
}
