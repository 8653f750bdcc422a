// Edits to a world's or a story's list of add-ons.
import { freeId } from '$lib/base/text';
import { sourceKey, type AddOn, type AddOnSource } from '../world/joined';
import type { AddOnUse } from '../world/types';

const isOwnUse = (use: AddOnUse, addOn: AddOn): boolean =>
  !use.adjusts && sourceKey(use) === sourceKey(addOn.use);
const isAdjustment = (use: AddOnUse, { key }: AddOn): boolean =>
  Boolean(use.adjusts) && use.id === key;

/** Whether this list is what brings it, so that it can be taken out there. */
export const isInList = (uses: AddOnUse[], addOn: AddOn): boolean =>
  uses.some((use) => isOwnUse(use, addOn));

/** `present` is all that has joined so far. A world takes the place of a missing one with its id. */
export function withUse(uses: AddOnUse[], source: AddOnSource, present: AddOn[]): AddOnUse[] {
  const { id: slug, name } = source.world;
  // One that is imported again, beside its copy in the bin, has a number after its id.
  const ids = [slug, slug.replace(/-\d+$/, '')];
  const lost = present.find((it) => ids.includes(it.key) && !it.source && isInList(uses, it));
  const id = lost ? lost.key : freeId(slug, new Set(present.map(({ key }) => key)));
  const use = source.isKit && id === slug ? { id } : { id, name, from: source.id };
  return lost ? uses.map((it) => (isOwnUse(it, lost) ? use : it)) : [...uses, use];
}

export const withoutUse = (uses: AddOnUse[], addOn: AddOn): AddOnUse[] =>
  uses.filter((use) => !isOwnUse(use, addOn) && !isAdjustment(use, addOn));

function changed(uses: AddOnUse[], addOn: AddOn, change: (use: AddOnUse) => AddOnUse): AddOnUse[] {
  const at = uses.findLastIndex((use) => isOwnUse(use, addOn) || isAdjustment(use, addOn));
  return at < 0
    ? [...uses, change({ id: addOn.key, adjusts: true })]
    : uses.map((use, i) => (i === at ? change(use) : use));
}

export const withSwitched = (uses: AddOnUse[], addOn: AddOn, isOn: boolean): AddOnUse[] =>
  changed(uses, addOn, ({ enabled, ...use }) =>
    isOn && !use.adjusts ? use : { ...use, enabled: isOn },
  );

/** Settles its clashes: what is already there serves both. */
export const withShared = (uses: AddOnUse[], addOn: AddOn): AddOnUse[] =>
  changed(uses, addOn, (use) => ({
    ...use,
    share: [...new Set([...(use.share ?? []), ...addOn.clashes.map(({ id }) => id)])],
  }));
