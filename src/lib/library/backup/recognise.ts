// Which of the things that arrive are the ones here. An id that was derived from format 1's content
// differs between two copies of one thing, so those are known by the history that they share.
import { digest } from '$lib/base/digest';
import type { Stamped } from '$lib/storage/clock';
import { db } from '$lib/storage/database';
import { format1Writers } from '$lib/storage/format-1';
import type { ConnectionRecord, Contents, PersonaRecord, WorldCard } from '$lib/storage/records';
import type { NewIds } from '$lib/storage/with-ids';
import { bare } from '../bare';

type Named = Stamped & { id: string; slug?: string };

function match<T extends Named>(
  theirs: T[],
  ours: T[],
  isSameThing: (arriving: T, here: T) => boolean,
): Map<string, string> {
  const without = (rows: T[], others: T[]): T[] => {
    const ids = new Set(others.map(({ id }) => id));
    // A bundled thing's id is its slug, and is fixed.
    return rows.filter(
      (row) => !ids.has(row.id) && row.slug && row.slug !== row.id && format1Writers(row).length,
    );
  };
  const free = new Set(without(ours, theirs));
  const ids = new Map<string, string>();
  for (const row of without(theirs, ours)) {
    const same = [...free].find((here) => here.slug === row.slug && isSameThing(row, here));
    if (same && free.delete(same)) ids.set(row.id, same.id);
  }
  return ids;
}

/** One says all that the other does. */
function agree(a: PersonaRecord, b: PersonaRecord): boolean {
  const within = (less: PersonaRecord, more: PersonaRecord): boolean =>
    Object.entries(bare(less)).every(([key, it]) => key === 'id' || it === Reflect.get(more, key));
  return within(a, b) || within(b, a);
}

/** The ids that this library knows things by, where theirs differ. */
export async function knownIds(
  theirs: Pick<Contents, 'worldCards' | 'stories' | 'personas' | 'rules'>,
): Promise<NewIds> {
  const stories = await db.stories.bulkGet(theirs.stories.map(({ id }) => id));
  const linked = new Set(
    theirs.stories.map(({ worldId }, i) => JSON.stringify([worldId, stories[i]?.worldId])),
  );
  const isSameWorld = (arriving: WorldCard, here: WorldCard): boolean =>
    linked.has(JSON.stringify([arriving.id, here.id])) ||
    format1Writers(arriving).some((writer) => format1Writers(here).includes(writer));
  const worlds = match(theirs.worldCards, await db.worldCards.toArray(), isSameWorld);
  // Within one library, a slug named one thing.
  const isOwn = worlds.size > 0 || stories.some(Boolean);
  return {
    worlds,
    personas: match(theirs.personas, await db.personas.toArray(), (a, b) => isOwn || agree(a, b)),
    rules: match(theirs.rules, await db.rules.toArray(), (a, b) => isOwn || a.prompt === b.prompt),
  };
}

const addressOf = ({ provider, url }: ConnectionRecord): string => `${provider} ${url}`;

/** New ids for the connections that arrive with another address, so that no key is ever sent there. */
export async function movedConnections(theirs: ConnectionRecord[]): Promise<Map<string, string>> {
  const ours = new Map((await db.connections.toArray()).map((it) => [it.id, addressOf(it)]));
  const moved = new Map<string, string>();
  for (const connection of theirs) {
    const address = addressOf(connection);
    let { id } = connection;
    while ((ours.get(id) ?? address) !== address) id = `${id}-${digest(address)}`;
    if (id !== connection.id) moved.set(connection.id, id);
  }
  return moved;
}

/** Those that are new here, by the id of one that was set up here with the same address. */
export async function sameConnections(theirs: ConnectionRecord[]): Promise<Map<string, string>> {
  const ours = await db.connections.toArray();
  const same = new Map<string, string>();
  for (const connection of theirs.filter(({ id }) => !ours.some((it) => it.id === id))) {
    const here = ours.find((it) => addressOf(it) === addressOf(connection));
    if (here) same.set(connection.id, here.id);
  }
  return same;
}
