// What must follow, in the same transaction, when sync has changed a record here.
import type { Stamped } from '$lib/storage/clock';
import { db } from '$lib/storage/database';
import type { Records } from '$lib/storage/records';
import type { SyncedTable } from '$lib/storage/sync-records';
import { forgetKey } from '../connections/connections';
import { lostEdit } from '../merge/lost-edit';
import { isSame } from '../merge/same';
import { forgetPermissions } from '../permissions';
import { isSoundWorld } from '../soundness';
import { cardFields } from '../worlds/worlds';
import { patchRecord } from '../write';
import type { RecordName } from '../owner';
import { hasMoved } from './places';
import { isTombstone } from './copies';
import { rowFor } from './rows';

/** What one round of fetching gathers, and knew as it began. */
export interface Receiving {
  notices: string[];
  /** Each of these has a notice of its own on its screen. */
  openStories: string[];
  unsentBinnings: Set<string>;
}

export const keptNotice = (name: string): string =>
  `“${name}” was deleted on one device and still in use on another, so it is kept.`;

const CLASH_NOTICE =
  'Something was changed on two devices at once. Both copies are kept: choose in Settings, under Storage.';
const EDIT_NOTICE =
  'A message was edited on two devices. The later edit stands, and its editor offers the other.';

/** Tells of a value that has given way to another device's. */
export function noteLoser(
  {
    name,
    ours,
    theirs,
    next,
  }: { name: RecordName; ours?: Stamped; theirs?: Stamped; next: Stamped },
  { notices }: Receiving,
): void {
  if (ours && next.clock?.clashed && !ours.clock?.clashed) notices.push(CLASH_NOTICE);
  const nodes = { ours, theirs, next } as Parameters<typeof lostEdit>[0];
  if (name.table === 'nodes' && lostEdit(nodes) !== undefined) notices.push(EDIT_NOTICE);
}

type Follower<Row> = (old: Row | undefined, next: Row | undefined, at: Receiving) => Promise<void>;

const FOLLOWERS: { [Name in SyncedTable]?: Follower<Records[Name]> } = {
  async worlds(old, next) {
    if (!old || !next || isSame(old.world, next.world)) return;
    await forgetPermissions(next.id);
    // The card merges on its own, and may have settled a clash the other way.
    const isCardDue = (await rowFor({ table: 'worldCards', key: next.id }))?.wanted;
    if (!isCardDue && isSoundWorld(next))
      await patchRecord('worldCards', next.id, cardFields(next.world));
  },
  async stories(old, next, { notices, openStories, unsentBinnings }) {
    if (!next) return;
    if (old && next.apart && !isSame(old.apart, next.apart) && !openStories.includes(next.id))
      notices.push(`“${next.name}” was played on two devices while apart. Both branches are kept.`);
    const key = next.worldId;
    if (unsentBinnings.has(key) && !next.deletedAt && (!old || hasMoved(next, old))) {
      unsentBinnings.delete(key);
      await patchRecord('worldCards', key, { deletedAt: undefined });
      notices.push(keptNotice((await db.worldCards.get(key))?.name ?? key));
    }
    if (old || !(await db.tombstones.get(['worldCards', key]))) return;
    const card = await rowFor({ table: 'worldCards', key });
    if (card) await db.syncRows.update(card.id, { wanted: 1 });
  },
  async connections(old, next) {
    // A key goes only to the address that it was given for.
    if (old && (old.url !== next?.url || old.provider !== next.provider)) await forgetKey(old.id);
  },
};

export async function followUp(
  { table }: RecordName,
  old: Stamped | undefined,
  next: Stamped,
  receiving: Receiving,
): Promise<void> {
  const live = (copy?: Stamped): Stamped | undefined => (isTombstone(copy) ? undefined : copy);
  await (FOLLOWERS[table] as Follower<Stamped> | undefined)?.(live(old), live(next), receiving);
}
