// A file holds the add-ons that its world or story needs, but for the kits, which every copy of the app has.
import { own, type JsonTable } from '$lib/base/json';
import { addOnFolder, sourceKey, type AddOnSources } from '$lib/engine/world/joined';
import type { AddOnUse, World } from '$lib/engine/world/types';
import { validateWorld } from '$lib/engine/world/validate';
import type { MediaFiles } from '../items/imported';
import { gatherSources } from './sources';

export interface WithMedia {
  world: World;
  assets: MediaFiles;
}

/** `addOns` are by `sourceKey`. */
export function withCarried(host: WithMedia, addOns: Map<string, WithMedia>): WithMedia {
  if (!addOns.size) return host;
  const carried = Object.fromEntries([...addOns].map(([key, { world }]) => [key, world]));
  const files = [...addOns].flatMap(([key, { assets }]) =>
    Object.entries(assets).map(([path, bytes]) => [addOnFolder(key) + path, bytes] as const),
  );
  return {
    world: { ...host.world, carried: carried as unknown as JsonTable },
    assets: { ...host.assets, ...Object.fromEntries(files) },
  };
}

/** `validateWorld` has checked it with its host. */
export function carriedWorld({ carried = {} }: World, use: AddOnUse): World | undefined {
  const data = own(carried, sourceKey(use));
  return data === undefined ? undefined : validateWorld(data).value;
}

export function carriedFiles(assets: MediaFiles, use: AddOnUse): MediaFiles {
  const folder = addOnFolder(sourceKey(use));
  return Object.fromEntries(
    Object.entries(assets).flatMap(([path, bytes]) =>
      path.startsWith(folder) ? [[path.slice(folder.length), bytes]] : [],
    ),
  );
}

export function withoutCarried({
  world: { carried = {}, ...world },
  assets,
}: WithMedia): WithMedia {
  const folders = Object.keys(carried).map(addOnFolder);
  const files = Object.entries(assets).filter(
    ([path]) => !folders.some((it) => path.startsWith(it)),
  );
  return { world, assets: Object.fromEntries(files) };
}

/** With no library: the kits, and what the file holds. Code runs, as the world's own does. */
export const sourcesInFile = (world: World, uses: AddOnUse[] = []): Promise<AddOnSources> =>
  gatherSources([...(world.addOns ?? []), ...uses], (use) => {
    const found = carriedWorld(world, use);
    return found && { id: sourceKey(use), world: found, runsCode: true };
  });

/** What two copies of a world have in common, wherever each one's add-ons are. */
export const withoutSources = ({ carried, addOns = [], ...world }: World): World => ({
  ...world,
  addOns: addOns.map(({ from, ...use }) => use),
});
