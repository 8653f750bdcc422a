import { dirname, resolve } from 'node:path';
import { whyHeld } from '$lib/engine/add-ons/clashes';
import { withAddOns } from '$lib/engine/add-ons/compose';
import { addOnsOf } from '$lib/engine/world/joined';
import type { AddOnFile } from '$lib/engine/world/schema/add-on';
import type { World } from '$lib/engine/world/types';
import { sourcesInFile } from '$lib/formats/add-ons/carried';
import { isKit } from '$lib/formats/add-ons/kits';
import { printable, readWorldFile } from './read';

/** A world with its own add-ons and a script's. Throws if one cannot join, as the game would not be the one meant. */
export async function readPlayedWorld(
  path: string,
  script?: { path: string; addOns?: AddOnFile[] },
): Promise<World> {
  const { world: host, uses = [] } = await readWorldFile(path);
  const carried = { ...host.carried };
  for (const { file, share } of script?.addOns ?? []) {
    if (isKit(file)) {
      uses.push({ id: file, share });
      continue;
    }
    const from = resolve(dirname(script?.path ?? ''), file);
    const { carried: inner, ...world } = (await readWorldFile(from)).world;
    Object.assign(carried, inner, { [from]: world });
    uses.push({ id: world.id, from, share });
  }
  const sources = await sourcesInFile({ ...host, carried }, uses);
  const world = withAddOns(host, { sources, uses });
  const faults = addOnsOf(world).flatMap((addOn) => whyHeld(addOn) ?? []);
  if (faults.length) throw new Error(printable(faults.join('\n')));
  return world;
}
