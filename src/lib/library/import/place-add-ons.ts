// The add-ons that a file carries become worlds of the library, and the file's references follow them.
import { freeId } from '$lib/base/text';
import { mediaOf } from '$lib/formats/items/media';
import { sourceKey } from '$lib/engine/world/joined';
import type { AddOnUse, World } from '$lib/engine/world/types';
import { carriedFiles, carriedWorld, withoutCarried } from '$lib/formats/add-ons/carried';
import type { WithMedia } from '$lib/formats/add-ons/carried';
import { isKit } from '$lib/formats/add-ons/kits';
import type { Report } from '$lib/formats/common/report';
import type { ImportedStory, ImportedWorld } from '$lib/formats/items/imported';
import { worldText } from '$lib/formats/yaml/world-text';
import { db } from '$lib/storage/database';
import { putBack } from '../bin';
import { isSame } from '../merge/same';
import { originOf } from './origin';
import { openWorld } from '../worlds/bundled';
import { createWorld, takenSlugs } from '../worlds/worlds';
import { isBundledId } from '../add-ons/sources';

/** What tells two copies apart: not the number that a copy's name was given. */
function contentOf({ name, character, id, ...rest }: World, other: World): object {
  return { ...rest, character: character ?? (other.character && name) };
}

class Placing {
  /** By `sourceKey`. Undefined while it is being placed. */
  private readonly placed = new Map<string, string | undefined>();

  constructor(
    private readonly file: WithMedia,
    private readonly report: Report,
  ) {}

  async place(uses: AddOnUse[]): Promise<AddOnUse[]> {
    const placed: AddOnUse[] = [];
    for (const use of uses) {
      const key = sourceKey(use);
      const isKnown = use.adjusts || isKit(key);
      const world = isKnown ? undefined : carriedWorld(this.file.world, use);
      if (!world) {
        if (!isKnown && !isBundledId(key) && !(use.from && (await db.worldCards.get(key))))
          this.report.drop('Add-ons that the file names but does not hold', use.name ?? use.id);
        placed.push(use);
        continue;
      }
      if (!this.placed.has(key)) {
        this.placed.set(key, undefined);
        const inner = world.addOns && { addOns: await this.place(world.addOns) };
        this.placed.set(key, await this.store({ ...world, ...inner }, use));
      }
      // Of two that bring each other, the second need not bring the first.
      const from = this.placed.get(key);
      if (from) placed.push({ ...use, from });
    }
    return placed;
  }

  private async sameHere(world: World, { from }: AddOnUse): Promise<string | undefined> {
    const namesakes = await db.worldCards.where({ slug: world.id }).primaryKeys();
    const first = namesakes.filter((id) => id === from);
    for (const id of new Set([...first, ...namesakes, ...[world.id].filter(isBundledId)])) {
      const here = await openWorld(id).catch(() => undefined);
      if (!here) continue;
      // An export leaves out an add-on's use of its own host.
      const addOns = here.world.addOns?.filter(
        (use) => id !== from || world.addOns?.some((carried) => carried.id === use.id),
      );
      if (isSame(contentOf({ ...here.world, addOns }, world), contentOf(world, here.world)))
        return here.id;
    }
    return undefined;
  }

  /** A world that is here in another version is never overwritten: the file's becomes a copy. */
  private async store(given: World, use: AddOnUse): Promise<string> {
    const same = await this.sameHere(given, use);
    if (same) {
      const { name = given.name, deletedAt } = (await db.worldCards.get(same)) ?? {};
      await putBack({ kind: 'world', id: same });
      const how = deletedAt ? 'were put back from the bin' : 'were already in your library';
      this.report.change(`Add-ons that ${how}`, name);
      return same;
    }
    const namesakes = await db.worldCards.where({ slug: given.id }).toArray();
    const name = freeId(given.name, new Set(namesakes.map((it) => it.name)), ' ');
    // It keeps its slug, which a story stores its values under, unless it would hide a bundled world.
    const id = isBundledId(given.id) ? freeId(given.id, await takenSlugs(given.id)) : given.id;
    const isCard = given.settings?.narrator !== undefined && name !== given.name;
    const world = {
      ...given,
      id,
      name,
      ...(isCard && { character: given.character ?? given.name }),
    };
    this.report.change('Add-ons that came with it are now in your library', name);
    const assets = carriedFiles(this.file.assets, use);
    return createWorld({ world, assets, origin: originOf(world) });
  }
}

async function placeHost(file: WithMedia, placing: Placing): Promise<WithMedia> {
  const { world, assets } = withoutCarried(file);
  const addOns = world.addOns && { addOns: await placing.place(world.addOns) };
  return { world: { ...world, ...addOns }, assets };
}

/** Changes the item in place. `isHostHere` is for a story that goes into a world that is here. */
export async function placeAddOns(
  item: ImportedWorld | ImportedStory,
  isHostHere: boolean,
): Promise<void> {
  const given = {
    world: item.kind === 'story' ? item.file.world : item.world,
    assets: mediaOf(item),
  };
  const placing = new Placing(given, item.report);
  if (item.kind !== 'story') {
    if (!given.world.addOns && !given.world.carried) return;
    const { world, assets } = await placeHost(given, placing);
    Object.assign(item, {
      world,
      assets: {},
      unread: assets,
      source: item.source && worldText(world, item.source),
    });
    return;
  }
  const { world, assets } = isHostHere ? given : await placeHost(given, placing);
  const { story } = item.file;
  const addOns = story.addOns && { addOns: await placing.place(story.addOns) };
  Object.assign(item, {
    assets: {},
    unread: assets,
    file: { ...item.file, world, story: { ...story, ...addOns } },
  });
}
