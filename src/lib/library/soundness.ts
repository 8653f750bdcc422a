// Whether a record can be read. The disk or the browser may have mangled it.
import { isTable } from '$lib/base/json';
import type { StoryNode } from '$lib/engine/story/node';
import type { Story } from '$lib/engine/story/story';
import type { WorldCard, WorldRecord } from '$lib/storage/records';

export const areText = (...values: unknown[]): boolean =>
  values.every((value) => typeof value === 'string');
const areLists = (...values: unknown[]): boolean => values.every(Array.isArray);

export const isSoundCard = ({ id, name }: WorldCard): boolean => areText(id, name);

export function isSoundStory({ worldId, name, preview, rules, turn, updatedAt }: Story): boolean {
  return (
    areText(worldId, name, preview) && areLists(rules) && [turn, updatedAt].every(Number.isFinite)
  );
}

export function isSoundWorld({ world }: WorldRecord): boolean {
  return (
    isTable(world as unknown) &&
    areText(world.name) &&
    areLists(world.openings, world.entries, world.behaviors) &&
    isTable(world.variables)
  );
}

export const isSoundPatch = (patch: StoryNode['patch']): boolean =>
  areLists(patch) && patch.every((step) => areLists(step?.path));

export function isSoundNode({
  parent,
  at,
  input,
  text,
  patch,
  trace,
  snapshot,
}: StoryNode): boolean {
  return (
    (parent === null || areText(parent)) &&
    Number.isFinite(at) &&
    areText(text, input?.kind) &&
    (input.kind !== 'reply' || areText(input.said, input.raw)) &&
    isSoundPatch(patch) &&
    areLists(trace?.writes, trace?.fired, trace?.notices, trace?.faults) &&
    (snapshot === undefined || isTable(snapshot?.variables))
  );
}
