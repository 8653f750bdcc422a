// Saves what a SillyTavern folder holds, linked as it was. Each thing's id comes from its place in the
// folder, so importing the folder again finds it, and adds only what is new.
import { digest } from '$lib/base/digest';
import { freeId, shorten, slug } from '$lib/base/text';
import { mediaOf } from '$lib/formats/items/media';
import type { AddOnUse, World } from '$lib/engine/world/types';
import { chatToStory, worldForChat } from '$lib/formats/chat/chat-to-story';
import { groupWorld } from '$lib/formats/chat/group-world';
import { titleOf } from '$lib/formats/common/picked-file';
import type { Imported, ImportedCharacter, ImportedChat } from '$lib/formats/items/imported';
import { isWorld, type ImportedRule, type ImportedWorld } from '$lib/formats/items/imported';
import type { FolderLink } from '$lib/formats/items/link';
import { db } from '$lib/storage/database';
import { savePersona } from '../personas';
import { listRules, type ListedRule } from '../rules/rules';
import { smallPicture } from '../small-picture';
import { addTags, LONGEST_TAG, setFavourite } from '../worlds/labels';
import { transact } from '../write';
import { continueStory } from './continue-story';
import type { Arrival, Importer } from './importer';
import { originOf } from './origin';
import { placeAddOns } from './place-add-ons';
import { saveStory } from './save-stories';
import { asPlayed, recordOf, saveAsNew } from './save-worlds';
import { fingerprintOf } from './twins';
import { updateWorld } from './update-world';

const idFor = (key: string): string =>
  `${slug(titleOf(key)).slice(0, 40) || 'tavern'}-${digest(key)}`;

/**
 * Two people's folders can each have an "Alice", so a namesake with no text in common is another.
 * A group's openings are its members', and change with them.
 */
function areRelated(
  a: Record<string, string> = {},
  b: Record<string, string>,
  { members }: FolderLink,
): boolean {
  const own = members ? /^\["world","entries","/ : /^\["world","(entries|openings)","/;
  const texts = Object.keys(a).filter((field) => own.test(field));
  return !texts.length || texts.some((field) => a[field] === b[field]);
}

/** Each verb gives nothing if there was nothing new. */
export class FolderImporter {
  /** By key. */
  readonly #worlds = new Map<string, Required<Pick<AddOnUse, 'id' | 'name' | 'from'>>>();
  readonly #personas = new Map<string, string>();
  #rulesBefore: Promise<ListedRule[]> | undefined;

  constructor(private readonly importer: Importer) {}

  /** `twin` is a world that was imported from the same file on its own. */
  save(
    item: Imported,
    link: FolderLink,
    path: string,
    twin?: string,
  ): Promise<Arrival | undefined> {
    if (isWorld(item)) return this.#saveWorld(item, link, twin);
    if (item.kind === 'chat') return this.#saveChat(item, link);
    if (item.kind === 'character') return this.#savePersona(item, link);
    return item.kind === 'rule'
      ? this.#saveRule(item, path)
      : this.importer.save(item, path, undefined);
  }

  #uses(keys: string[] = [], others: AddOnUse[] = []): AddOnUse[] {
    const uses = [...others];
    for (const use of keys.flatMap((key) => this.#worlds.get(key) ?? []))
      if (!uses.some(({ from }) => from === use.from))
        uses.push({ ...use, id: freeId(use.id, new Set(uses.map(({ id }) => id))) });
    return uses;
  }

  async #withLinks(given: World, { books, members }: FolderLink): Promise<World> {
    if (members)
      return groupWorld(
        given,
        await Promise.all(this.#uses(members).map(({ from = '' }) => recordOf(from))),
      );
    const addOns = this.#uses(books, given.addOns);
    return addOns.length ? { ...given, addOns } : given;
  }

  async #saveWorld(
    item: ImportedWorld,
    link: FolderLink,
    twin?: string,
  ): Promise<Arrival | undefined> {
    await placeAddOns(item, false);
    const world = await this.#withLinks(item.world, link);
    const given = { world, assets: mediaOf(item) };
    const origin = originOf(world);
    let id = idFor(link.key);
    let stored = await db.worlds.get(id);
    while (stored && !areRelated(stored.origin, origin, link))
      stored = await db.worlds.get((id += '-b'));
    if (!stored && twin && !link.books?.length) stored = await db.worlds.get((id = twin));
    // As the file names it, so that a rename here is no change to what links to it.
    const use = { id: world.id, name: world.name, from: id };
    const arrival = item.part ? { place: 'Joins what it was linked to' } : { worldId: id };
    if (!stored) {
      await transact('all', async () => {
        await saveAsNew(given, item.report, id);
        const tags = link.tags?.map((tag) => shorten(tag, LONGEST_TAG));
        if (tags?.length) await addTags([id], tags);
        if (link.isFavourite) await setFavourite([id], true);
      });
    }
    this.#worlds.set(link.key, use);
    if (!stored) return arrival;
    const isBinned = (await db.worldCards.get(id))?.deletedAt;
    if (isBinned || fingerprintOf(stored.origin) === fingerprintOf(origin)) return undefined;
    const { id: own, name, character = world.character } = stored.world;
    await updateWorld(id, { ...given, world: { ...world, id: own, name, character } }, item.report);
    return { ...arrival, place: 'Updated' };
  }

  async #saveChat({ chat, report }: ImportedChat, link: FolderLink): Promise<Arrival | undefined> {
    const storyId = digest(link.key);
    const story = await db.stories.get(storyId);
    if (story?.deletedAt) return undefined;
    // Chats whose card is gone share a bare world.
    const worldId =
      story?.worldId ?? this.#worlds.get(link.of ?? '')?.from ?? idFor(link.of ?? link.key);
    const card = await db.worldCards.get(worldId);
    const world = card ? await asPlayed(await recordOf(worldId)) : worldForChat(chat);
    const file = chatToStory(chat, world, storyId, report, Date.now());
    if (story) {
      const added = await continueStory(storyId, file);
      return added ? { place: 'Its new messages were added', storyId } : undefined;
    }
    const personaId = this.#personas.get(link.persona ?? '');
    const addOns = this.#uses(link.books);
    await transact('all', async () => {
      if (!card) await saveAsNew({ world }, report, worldId);
      await saveStory(
        { ...file, story: { ...file.story, ...(addOns.length > 0 && { addOns }) } },
        worldId,
        report,
        { id: storyId, personaId },
      );
    });
    return { place: `A story of ${card?.name ?? world.name}`, storyId };
  }

  async #savePersona(item: ImportedCharacter, link: FolderLink): Promise<Arrival | undefined> {
    const { name, backstory } = item.persona;
    const own = `${item.id}-${digest([link.key, name])}`;
    const here = (await db.personas.toArray()).find(
      (it) => it.id === own || (it.name === name && it.backstory === backstory),
    );
    this.#personas.set(link.key, here?.id ?? own);
    if (here) return undefined;
    const picture =
      link.picture &&
      (await link.picture
        .bytes()
        .then((bytes) => smallPicture(new File([bytes as BlobPart], name)))
        .catch(() => item.report.drop('Its picture, which could not be read')));
    await savePersona({ ...item.persona, id: own, slug: item.id, picture: picture || undefined });
    return { place: 'Now one of your personas' };
  }

  /** One that is here is left as it is, as it may have been edited. */
  async #saveRule(item: ImportedRule, path: string): Promise<Arrival | undefined> {
    const before = await (this.#rulesBefore ??= listRules());
    const isHere = before.some(({ pack, name }) => pack === item.pack && name === item.rule.name);
    return isHere ? undefined : this.importer.save(item, path, 'new');
  }
}
