import { freeId } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';
import { characterAsWorld } from '$lib/formats/flower/read-flower';
import { SYSTEM_RULES } from '$lib/formats/flower/system-rules';
import { isWorld, type Imported, type ImportedChoices } from '$lib/formats/items/imported';
import type { ImportedRule, ImportedWorld } from '$lib/formats/items/imported';
import { titleOf } from '$lib/formats/common/picked-file';
import { packOf } from '$lib/formats/read-files';
import { chatToStory, worldForChat } from '$lib/formats/chat/chat-to-story';
import { BOOK_APART } from '$lib/formats/tavern/card-parts';
import { restoreWorld } from '../bin';
import { db } from '$lib/storage/database';
import { newId } from '$lib/base/new-id';
import { withBundledRules } from '$lib/session/rules/bundled';
import { startStory } from '../stories/start-story';
import { newStoryLink, storyLink } from '$lib/components/links';
import type { Answer, Target } from '$lib/components/import/questions';
import { savePersona, saveStory } from './save-stories';
import { addTo, recordOf, saveAsNew, update } from './save-worlds';

export interface Saved {
  /** Where it went, in words. */
  place?: string;
  /** The address that plays it. */
  play?: string;
}

/** Worlds come first, as books, chats and Flower's last choices may refer to them. */
export const savingRank = (item: Imported | undefined): number =>
  item?.kind === 'choices' ? 2 : item && isWorld(item) && !item.part ? 0 : 1;

const playing = ({ id }: World, place?: string): Saved => ({ place, play: newStoryLink(id) });

/** Saves the items of one import, and remembers the id that each ended up with. */
export class Saver {
  readonly #arrived = new Map<ImportedWorld, string>();
  readonly #personas = new Map<string, string>();
  readonly #rules = new Map<string, string>();

  async save(item: Imported, path: string, answer: Answer | undefined): Promise<Saved> {
    const { report } = item;
    const target = typeof answer === 'object' ? this.#idOf(answer) : undefined;
    switch (item.kind) {
      case 'world':
      case 'lorebook': {
        if (target) {
          const world = await addTo(target, item.world, report);
          for (const [card, id] of this.#arrived) {
            if (id === target) card.report.retract(BOOK_APART, item.world.name);
          }
          return playing(world, `Added to ${world.name}`);
        }
        // The library cannot list a world with no name.
        if (!item.world.name.trim()) item.world = { ...item.world, name: titleOf(path) };
        const world = await (answer === 'update' ? update(item) : saveAsNew(item, report));
        this.#arrived.set(item, world.id);
        return playing(world, answer === 'update' ? 'Updated' : undefined);
      }
      case 'character':
        if (answer === 'narrator') {
          const world = await saveAsNew({ world: characterAsWorld(item) }, report);
          return playing(world, 'Now a world');
        }
        this.#personas.set(item.id, await savePersona(item.persona, item.id));
        return { place: 'Now one of your personas' };
      case 'rule':
        return this.#saveRule(item, packOf(path), answer === 'new');
      case 'chat': {
        const world = target
          ? (await recordOf(target)).world
          : await saveAsNew({ world: worldForChat(item.chat) }, report);
        const id = await saveStory(
          chatToStory(item.chat, world, newId(), report, Date.now()),
          world.id,
        );
        return { place: `A story of ${world.name}`, play: storyLink(id) };
      }
      case 'story': {
        const { file, assets } = item;
        const worldId = target ?? (await saveAsNew({ world: file.world, assets }, report)).id;
        await restoreWorld(worldId);
        return { play: storyLink(await saveStory(file, worldId)) };
      }
      case 'choices':
        return this.#restore(item);
      case 'skipped':
        return {};
    }
  }

  #idOf({ into }: Target): string {
    const id = typeof into === 'string' ? into : this.#arrived.get(into);
    if (id === undefined) throw new Error('The world that it was to go into was not saved.');
    return id;
  }

  async #saveRule({ rule }: ImportedRule, pack: string | undefined, copy: boolean): Promise<Saved> {
    const id = copy
      ? freeId(rule.id, new Set(await db.rules.toCollection().primaryKeys()), '_')
      : rule.id;
    await db.rules.put({ ...rule, id, pack: pack ?? (await db.rules.get(id))?.pack });
    this.#rules.set(rule.id, id);
    return {
      place: `Switch it on with /rules add ${id}${pack ? `, or with the pack ${pack}` : ''}`,
    };
  }

  /** Starts a story as Flower was left: in that world, as that character, with those rules on. */
  async #restore({ world, character, rules, report }: ImportedChoices): Promise<Saved> {
    const arrival = [...this.#arrived].findLast(([item]) => item.world.id === world)?.[1];
    const worldId = arrival ?? (await db.worldCards.get(world ?? ''))?.id;
    if (!worldId) throw new Error('Import it together with the assets folder that it refers to.');
    const known = new Set(withBundledRules(await db.rules.toArray()).map(({ id }) => id));
    const wanted = [...(this.#rules.has(SYSTEM_RULES) ? [SYSTEM_RULES] : []), ...rules];
    const ids = [...new Set(wanted.map((id) => this.#rules.get(id) ?? id))];
    for (const id of ids) if (!known.has(id)) report.drop('Active rules that have no file', id);
    const id = await startStory(worldId);
    const personaId = this.#personas.get(character ?? '');
    await db.stories.update(id, { rules: ids.filter((it) => known.has(it)), personaId });
    return { place: 'A new story, set up as you left Flower', play: storyLink(id) };
  }
}
