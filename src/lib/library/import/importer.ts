import { freeId } from '$lib/base/text';
import { mediaOf } from '$lib/formats/items/media';
import { characterAsWorld } from '$lib/formats/flower/read-flower';
import { SYSTEM_RULES } from '$lib/formats/flower/system-rules';
import { isWorld, type Imported, type ImportedChoices } from '$lib/formats/items/imported';
import type { ImportedRule, ImportedWorld } from '$lib/formats/items/imported';
import { titleOf } from '$lib/formats/common/picked-file';
import { packOf } from '$lib/formats/read-files';
import { BOOK_APART, REWRITES_APART } from '$lib/formats/tavern/card-parts';
import { putBack } from '../bin';
import { idFromContent } from '$lib/storage/format-1';
import { listRules, saveRule, type ListedRule } from '../rules/rules';
import { startStory } from '../stories/start-story';
import { findWorldId } from '../worlds/worlds';
import { transact } from '../write';
import { placeAddOns } from './place-add-ons';
import { isSameRule, type ImportAnswer, type Destination } from './questions';
import { saveChat } from './save-chat';
import { importPersona, saveStory } from './save-stories';
import { addTo, recordOf, saveAsNew } from './save-worlds';
import { updateWorld } from './update-world';

export interface Arrival {
  /** Where it went, in words. */
  place?: string;
  /** What there is to play: a story, or else a new one in a world. */
  storyId?: string;
  worldId?: string;
}

/** Worlds come first, as books, chats and Flower's last choices may refer to them. A linked folder is in order. */
export const savingRank = (item: Imported | undefined): number =>
  item?.link ? 0 : item?.kind === 'choices' ? 2 : item && isWorld(item) && !item.part ? 0 : 1;

/** Saves the items of one import, and remembers the id that each ended up with. */
export class Importer {
  readonly #arrived = new Map<ImportedWorld, string>();
  readonly #personas = new Map<string, string>();
  readonly #rules = new Map<string, string>();
  /** Read once, as a folder of presets can hold thousands. */
  #ownRules: ListedRule[] | undefined;

  async save(item: Imported, path: string, answer: ImportAnswer | undefined): Promise<Arrival> {
    const { report } = item;
    const target = typeof answer === 'object' && 'into' in answer ? this.#idOf(answer) : undefined;
    const updated = typeof answer === 'object' && 'update' in answer ? answer.update : undefined;
    if (isWorld(item) || item.kind === 'story') await placeAddOns(item, Boolean(target));
    switch (item.kind) {
      case 'world':
      case 'lorebook': {
        if (target) {
          const { id: worldId, world } = await addTo(target, item.world, report);
          for (const [card, id] of this.#arrived) {
            if (id !== target) continue;
            card.report.retract(BOOK_APART, item.world.name);
            if (item.world.rewrites) card.report.retract(REWRITES_APART);
          }
          return { worldId, place: `Added to ${world.name}` };
        }
        // The library cannot list a world with no name.
        if (!item.world.name.trim()) item.world = { ...item.world, name: titleOf(path) };
        const given = { ...item, assets: mediaOf(item) };
        const worldId = updated
          ? await updateWorld(updated, given, report)
          : (await saveAsNew(given, report)).id;
        this.#arrived.set(item, worldId);
        return { worldId, place: updated && 'Updated' };
      }
      case 'character':
        if (answer === 'narrator') {
          const { id } = await saveAsNew({ world: characterAsWorld(item) }, report);
          return { worldId: id, place: 'Now a world' };
        }
        this.#personas.set(item.id, await importPersona(item.persona, item.id));
        return { place: 'Now one of your personas' };
      case 'rule':
        return this.#saveRule(item, item.pack ?? packOf(path), updated);
      case 'chat':
        return saveChat(item, target);
      case 'story': {
        const [{ file }, assets] = [item, mediaOf(item)];
        const there = target ? await recordOf(target) : undefined;
        return transact('all', async () => {
          const { id } = there ?? (await saveAsNew({ world: file.world, assets }, report));
          await putBack({ kind: 'world', id });
          return { storyId: await saveStory(file, id, report) };
        });
      }
      case 'choices':
        return this.#restore(item);
      case 'skipped':
        return {};
    }
  }

  #idOf({ into }: Destination): string {
    const id = typeof into === 'string' ? into : this.#arrived.get(into);
    if (id === undefined) throw new Error('The world that it was to go into was not saved.');
    return id;
  }

  /** A rule with a bundled one's slug gets a uid of its own, so stories under way do not change. */
  async #saveRule(
    { rule }: ImportedRule,
    pack: string | undefined,
    updated?: string,
  ): Promise<Arrival> {
    const own = (this.#ownRules ??= (await listRules()).filter(({ isOwn }) => isOwn));
    const there = own.find((it) => (updated ? it.uid === updated : isSameRule(it, rule)));
    const id = there?.id ?? freeId(rule.id, new Set(own.map((it) => it.id)), '_');
    const uid = there?.uid ?? freeId(idFromContent(id, rule), new Set(own.map((it) => it.uid)));
    const saved = { ...rule, id, uid, pack: pack ?? there?.pack };
    await saveRule(saved);
    this.#ownRules = [...own.filter((it) => it !== there), saved];
    this.#rules.set(rule.id, uid);
    return {
      place: `Switch it on with /rules add ${id}${pack ? `, or with the pack ${pack}` : ''}`,
    };
  }

  /** Starts a story as Flower was left: in that world, as that character, with those rules on. */
  async #restore({ world, character, rules, report }: ImportedChoices): Promise<Arrival> {
    const arrival = [...this.#arrived].findLast(([item]) => item.world.id === world)?.[1];
    const worldId = arrival ?? (await findWorldId(world ?? ''));
    if (!worldId) throw new Error('Import it together with the assets folder that it refers to.');
    const known = await listRules();
    const wanted = [...(this.#rules.has(SYSTEM_RULES) ? [SYSTEM_RULES] : []), ...rules];
    const uids = wanted.flatMap((id) => {
      const uid = this.#rules.get(id) ?? known.find((rule) => rule.id === id)?.uid;
      if (!uid) report.drop('Active rules that have no file', id);
      return uid ?? [];
    });
    const personaId = this.#personas.get(character ?? '');
    const storyId = await startStory(worldId, { rules: [...new Set(uids)], personaId });
    return { place: 'A new story, set up as you left Flower', storyId };
  }
}
