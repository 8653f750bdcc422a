// The one document in the clear. It says which key the library is under, so that a device with an
// old key stops, where it would otherwise fill the server with a second library.
import type { Couch } from './couch';
import type { SyncLink } from './link';
import { SyncFault } from './sync-faults';

const ID = 'taleloom';

interface KeyDoc {
  rev?: string;
  prefix: string;
  generation: number;
}

export async function readKeyDoc(couch: Couch): Promise<KeyDoc | undefined> {
  const [doc] = (await couch.read([ID])).get(ID) ?? [];
  if (!doc) return undefined;
  const [generation, prefix = ''] = String(doc.box).split(' ');
  return { rev: doc._rev, prefix, generation: Number(generation) || 0 };
}

/** Claims a server that is empty, or that is from before this key. */
export async function checkKey(link: Omit<SyncLink, 'host'>, generation: number): Promise<void> {
  const { couch, vault } = link;
  const found = await readKeyDoc(couch);
  if (found?.prefix === vault.prefix) return;
  if (found && found.generation >= generation) throw new SyncFault('other-key');
  const [rev] = await couch.write([
    { _id: ID, _rev: found?.rev, box: `${generation} ${vault.prefix}` },
  ]);
  if (!rev) await checkKey(link, generation);
}
