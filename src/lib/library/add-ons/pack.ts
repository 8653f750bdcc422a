import { withAddOns } from '$lib/engine/add-ons/compose';
import type { AddOnUse, World } from '$lib/engine/world/types';
import { sourcesInFile, withCarried, type WithMedia } from '$lib/formats/add-ons/carried';
import { filesToExport, unusedFiles } from '../worlds/used-files';
import { openSources } from './sources';

/** A world and its files, with the add-ons that it and `uses` need, switched off or not. */
export async function packAddOns(
  id: string,
  host: WithMedia,
  uses: AddOnUse[] = [],
): Promise<WithMedia> {
  const sources = await openSources([...(host.world.addOns ?? []), ...uses]);
  const packed = new Map<string, WithMedia>();
  const isHost = ({ from = '' }: AddOnUse): boolean => sources.get(from)?.id === id;
  for (const [key, source] of sources) {
    if (source.isKit || source.id === id) continue;
    const { world } = source;
    const unused = await unusedFiles(source.id, world);
    packed.set(key, {
      world: world.addOns ? { ...world, addOns: world.addOns.filter((it) => !isHost(it)) } : world,
      assets: await filesToExport(source.id, unused),
    });
  }
  return withCarried(host, packed);
}

/** For a format that has no add-ons: the world with their parts as its own. */
export async function withAddOnsCopiedIn(packed: World): Promise<World> {
  const { addOns, carried, ...world } = withAddOns(packed, {
    sources: await sourcesInFile(packed),
  });
  return world;
}
