// A document's id is `VAULT.GROUP.RECORD`, and a piece of a large one adds `.PIECE`. A group is
// all that one world or story owns. What the library lists has a group of its own, and comes first.
import { memo } from '$lib/base/memo';
import { ownerOf, type Owner, type RecordName } from '../owner';
import type { Vault } from './vault';

const LIST = 'list';

const groupsUnder = memo<Vault, Map<string, string>>(() => new Map());

/** How the ids of all that it owns begin. */
export async function groupFor(vault: Vault, owner?: Owner): Promise<string> {
  if (!owner) return `${vault.prefix}${LIST}.`;
  const [known, name] = [groupsUnder(vault), JSON.stringify(['group', owner.table, owner.key])];
  const group = known.get(name) ?? `${vault.prefix}${await vault.blind(name, 12)}.`;
  known.set(name, group);
  return group;
}

export async function docIdOf(vault: Vault, name: RecordName): Promise<string> {
  const record = await vault.blind(JSON.stringify(['record', name.table, name.key]), 20);
  return (await groupFor(vault, ownerOf(name))) + record;
}

export const groupOfDoc = (id: string): string => `${id.split('.', 3).join('.')}.`;
export const isListed = (id: string): boolean => id.split('.')[2] === LIST;
/** The id of the record that a document is, or is a piece of. */
export const wholeOfDoc = (id: string): string => id.split('.', 4).join('.');
