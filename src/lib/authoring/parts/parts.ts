import type { JsonTable } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import { variableName } from '$lib/engine/state/targets';
import type { ProblemPath } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import { PART_KINDS, PARTS, type PartData, type PartKind } from './table';

/** Names one part of a world. A test has no id of its own, so its place stands in: "0", "1". */
export interface PartRef {
  kind: PartKind;
  id: string;
}

export type WorldPart<Kind extends PartKind = PartKind> = {
  [K in Kind]: { kind: K; id: string; path: ProblemPath; data: PartData[K] };
}[Kind];

export const partKey = ({ kind, id }: PartRef): string => `${kind}:${id}`;
export const refTo = ({ kind, id }: PartRef): PartRef => ({ kind, id });

const readSoFar = memo<World, Map<PartKind, WorldPart[]>>(() => new Map());

function read(world: World, kind: PartKind): WorldPart[] {
  const home = PARTS[kind];
  const top: ProblemPath = [...home.path];
  return home.read(world as unknown as JsonTable).map((pair, i) => {
    const { 0: id, 1: data } = pair;
    const path = home.form === 'single' ? top : top.concat(home.form === 'list' ? i : id);
    return { kind, id: kind === 'world' ? world.id : id, path, data } as WorldPart;
  });
}

export function partsOfKind<Kind extends PartKind>(world: World, kind: Kind): WorldPart<Kind>[] {
  const known = readSoFar(world);
  if (!known.has(kind)) known.set(kind, read(world, kind));
  return known.get(kind) as WorldPart<Kind>[];
}

export const partsOf = memo((world: World): WorldPart[] =>
  PART_KINDS.flatMap((kind) => partsOfKind(world, kind)),
);

const byId = memo((parts: WorldPart[]) =>
  parts.reduceRight((found, it) => found.set(it.id, it), new Map<string, WorldPart>()),
);

/** The first part with this id. */
export function findPart<Kind extends PartKind>(
  world: World,
  { kind, id }: { kind: Kind; id: string },
): WorldPart<Kind> | undefined {
  return byId(partsOfKind<PartKind>(world, kind)).get(id) as WorldPart<Kind> | undefined;
}

export function partName({ kind, id, data }: WorldPart): string {
  if (kind === 'variable') return variableName(id, data);
  const name = typeof data === 'object' && 'name' in data ? data.name : undefined;
  return name || (kind === 'test' ? `Test ${Number(id) + 1}` : id || variableName(kind));
}

/** What the creator calls a part, or its id if it is gone. */
export function refName(world: World, ref: PartRef): string {
  const part = findPart(world, ref);
  return part ? partName(part) : ref.id;
}
