// Whose a file or an address is, in a story that add-ons have joined.
import { memo } from '$lib/base/memo';
import { addOnFolder, addOnsOf, hostOf } from '$lib/engine/world/joined';
import type { World } from '$lib/engine/world/types';

interface Owner {
  key: string;
  id: string;
  name: string;
  world: World;
}

/** By the id of each world that is being played. */
const playing = new Map<string, { host: World; owners: Owner[] }>();

/** Returns whether its files may now be others. */
export function noteAddOns(worldId: string, world: World): boolean {
  const owners = addOnsOf(world).flatMap(({ key, name, source }) =>
    source && !source.isKit ? { ...source, key, name } : [],
  );
  const mark = (all: Owner[] = []): string => all.map(({ key, id }) => `${key} ${id}`).join();
  const hasChanged = mark(owners) !== mark(playing.get(worldId)?.owners);
  if (owners.length) playing.set(worldId, { host: hostOf(world), owners });
  else playing.delete(worldId);
  return hasChanged;
}

/** Where to look for a file, in order. */
export function placesOf(worldId: string, path: string): [worldId: string, path: string][] {
  const owners = playing.get(worldId)?.owners ?? [];
  const owner = owners.find(({ key }) => path.startsWith(addOnFolder(key)));
  if (owner) return [[owner.id, path.slice(addOnFolder(owner.key).length)]];
  return [worldId, ...owners.map(({ id }) => id)].map((id) => [id, path]);
}

const textOf = memo((world: World) => JSON.stringify(world));

/** The add-on whose permission a web address needs: one that names it, or else its site, where the host does not. */
export function addOnNaming(worldId: string, address: string): Owner | undefined {
  const { host, owners = [] } = playing.get(worldId) ?? {};
  const site = URL.canParse(address) ? `//${new URL(address).host}` : address;
  for (const written of [address, site]) {
    if (!host || textOf(host).includes(written)) return undefined;
    const owner = owners.find(({ world }) => textOf(world).includes(written));
    if (owner) return owner;
  }
  return undefined;
}
