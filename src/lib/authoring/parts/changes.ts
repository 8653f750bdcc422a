// The difference between two worlds, part by part: the unit of an assistant's edit and of a review.
import { equal, type Json, type JsonTable } from '$lib/base/json';
import { freeId } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';
import { ONLY } from './homes';
import { partName, partsOfKind } from './parts';
import { isSingle, PART_KINDS, PARTS, type PartKind } from './table';

/** The kinds that make up a world with no overlap: a track changes as a piece of the audio. */
export type WholeKind = Exclude<PartKind, 'track'>;
export const WHOLE_KINDS = PART_KINDS.filter((kind) => kind !== 'track') as [
  WholeKind,
  ...WholeKind[],
];

/** As a model names a part: a test goes by its name. */
export interface Address {
  kind: WholeKind;
  id: string;
}

/** With no `before` it adds a part, and with no `after` it removes one. */
export interface PartChange extends Address {
  before?: Json;
  after?: Json;
}

export const sayAddress = ({ kind, id }: Address): string => (id ? `${kind} "${id}"` : kind);

export function dataById(world: World, kind: WholeKind): Map<string, Json> {
  const found = new Map<string, Json>();
  for (const part of partsOfKind(world, kind)) {
    const id = kind === 'test' ? partName(part) : isSingle(kind) ? ONLY : part.id;
    // A repeated id is for lint to report. Here it must only not hide a part.
    found.set(freeId(id, found, ' #'), part.data as Json);
  }
  return found;
}

export function changesBetween(old: World, next: World): PartChange[] {
  return WHOLE_KINDS.flatMap((kind) => {
    const [before, after] = [dataById(old, kind), dataById(next, kind)];
    return [...new Set([...after.keys(), ...before.keys()])]
      .map((id) => ({ kind, id, before: before.get(id), after: after.get(id) }))
      .filter((change) => !equal(change.before, change.after));
  });
}

/** A changed part keeps its place, and a new one goes last. */
export function withChanges(start: World, changes: PartChange[]): World {
  return WHOLE_KINDS.reduce((world, kind) => {
    const ofKind = changes.filter((change) => change.kind === kind);
    if (!ofKind.length) return world;
    const parts = dataById(world, kind);
    for (const { id, after } of ofKind) {
      if (after === undefined) parts.delete(id);
      else parts.set(id, after);
    }
    return PARTS[kind].write(world as unknown as JsonTable, [...parts]) as unknown as World;
  }, start);
}
