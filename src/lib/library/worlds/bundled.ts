import bundledWorlds, { type BundledWorld } from 'virtual:bundled-worlds';
import { isFormerCard } from '$lib/formats/tavern/former';
import { db } from '$lib/storage/database';
import { arrived } from '../arrival';
import { patchRecord, transact } from '../write';
import { saveEdition } from './save-edition';
import { createWorld, findWorldId, loadWorld, type StoredWorld } from './worlds';

/** What the app's own addresses start with. A worker is told, as its own address is another. */
export const appAddress = { base: '' };

async function fetchFile({ folder, name }: BundledWorld, path: string): Promise<Response> {
  const response = await fetch(`${appAddress.base}${folder}/${path}`).catch(() => undefined);
  if (!response?.ok)
    throw new Error(`${name} could not be fetched. Check that you are online, then try again.`);
  return response;
}

async function install(bundled: BundledWorld): Promise<void> {
  const [{ readWorldYaml }, source, assets] = await Promise.all([
    import('$lib/formats/yaml/world-yaml'),
    fetchFile(bundled, 'world.yaml').then((response) => response.text()),
    Promise.all(
      bundled.assets.map(
        async (path) =>
          [path, new Uint8Array(await (await fetchFile(bundled, path)).arrayBuffer())] as const,
      ),
    ),
  ]);
  const { value: world, problems } = readWorldYaml(source);
  if (!world) throw new Error(`${bundled.name} is damaged: ${problems[0]?.message}`);
  const { id, revision } = bundled;
  await transact(['worldCards', 'worlds', 'assets'], async () => {
    await db.assets.where({ worldId: id }).delete();
    await createWorld({ world, source, assets: Object.fromEntries(assets) }, id);
    await patchRecord('worldCards', id, { bundled: revision });
    await patchRecord('worlds', id, { bundled: revision });
  });
}

/** A card that was imported in format 1 gains what an import gives today. */
async function upgraded(stored: StoredWorld): Promise<StoredWorld> {
  const { upgradeCard } = await import('$lib/formats/tavern/upgrade');
  const { edition } = await saveEdition(stored.id, stored, {
    ...stored,
    world: upgradeCard(stored.world),
  });
  return { ...stored, world: edition.world };
}

/** Loads a world. A bundled one is copied in on first use, and again when the app brings a newer one. */
export async function openWorld(idOrSlug: string): Promise<StoredWorld | undefined> {
  const id = await findWorldId(idOrSlug);
  if (id === undefined) return undefined;
  await arrived(id);
  const bundled = bundledWorlds.find((world) => world.id === id);
  const [card, copy] = bundled ? await Promise.all([db.worldCards.get(id), db.worlds.get(id)]) : [];
  if (bundled && !(card && copy)) await install(bundled);
  // If the newer copy cannot be had, the one that is here still plays.
  else if (bundled && card?.bundled && [card, copy].some((it) => it?.bundled !== bundled.revision))
    await install(bundled).catch(() => undefined);
  const stored = await loadWorld(id);
  // If the importer cannot be had or the disk is full, the card plays as it did.
  return stored && isFormerCard(stored.world) ? upgraded(stored).catch(() => stored) : stored;
}
