// Only variables, actions and the cast are named across worlds. Every other id is an add-on's own,
// and takes its key in front, so that two lorebooks can each have an `entry-1`.
import type { Effect, Group, SwitchTarget, World } from '../world/types';

type Kind = 'entry' | 'group' | 'behavior' | 'track' | 'background' | 'picture';
type Item = { id: string; name?: string };

export function withOwnIds(world: World, key: string): World {
  const prefixed = (id: string): string => `${key}/${id}`;
  const idsOf = (items: Item[] = []): Set<string> => new Set(items.map(({ id }) => id));
  const declared: Partial<Record<string, Set<string>>> = {
    entry: idsOf(world.entries),
    group: idsOf(world.groups),
    behavior: idsOf(world.behaviors),
    track: idsOf(world.audio?.tracks),
    background: idsOf(world.backgrounds),
    picture: idsOf(world.pictures),
  } satisfies Record<Kind, unknown>;
  /** An id that the add-on does not declare is the host's. */
  const ref = (kind: string, id: string): string => (declared[kind]?.has(id) ? prefixed(id) : id);
  const placed = <T extends Item>(item: T): T => ({ ...item, id: prefixed(item.id) });
  const named = <T extends Item>(item: T): T => ({ ...placed(item), name: item.name ?? item.id });
  const grouped = <T extends { group?: string }>(item: T): T =>
    item.group === undefined ? item : { ...item, group: ref('group', item.group) };
  const aimed = (target: SwitchTarget): SwitchTarget =>
    Object.fromEntries(
      Object.entries(target).map(([kind, id]) => [kind, ref(kind, id)]),
    ) as SwitchTarget;

  /** `action` is given inside an action, whose id an instruction would otherwise take. */
  function effects(list: Effect[] | undefined, action?: string): Effect[] | undefined {
    return list?.map((it): Effect => {
      if ('if' in it)
        return { ...it, then: effects(it.then, action), else: effects(it.else, action) };
      if ('switchOn' in it) return { switchOn: aimed(it.switchOn) };
      if ('switchOff' in it) return { switchOff: aimed(it.switchOff) };
      if ('background' in it) return { background: ref('background', it.background) };
      if ('picture' in it) return { picture: ref('picture', it.picture) };
      if ('removeInstruction' in it) return { removeInstruction: prefixed(it.removeInstruction) };
      if ('audio' in it)
        return { ...it, audio: ref('track', it.audio), chain: it.chain && ref('track', it.chain) };
      const id = 'instruct' in it ? (it.id ?? action) : undefined;
      return id === undefined ? it : ({ ...it, id: prefixed(id) } as Effect);
    });
  }

  /** Its groups are as they would be after its first opening. */
  const group = ({ openings, ...rest }: Group): Group =>
    !openings || openings.includes(world.openings[0]?.id ?? '') ? rest : { ...rest, openings: [] };

  return {
    ...world,
    entries: world.entries.map((entry) => ({
      ...grouped(named(entry)),
      ...(entry.scanAlso && { scanAlso: entry.scanAlso.map((id) => ref('entry', id)) }),
    })),
    groups: world.groups?.map((it) => named(group(it))),
    variables: Object.fromEntries(
      Object.entries(world.variables).map(([id, { keep, ...it }]) => [id, grouped(it)]),
    ),
    behaviors: world.behaviors.map((it) => ({
      ...grouped(placed(it)),
      then: effects(it.then) ?? [],
    })),
    actions: world.actions?.map((it) => {
      const lists = (['then', 'pass', 'fail'] as const).filter((list) => it[list]);
      return {
        ...it,
        ...Object.fromEntries(lists.map((list) => [list, effects(it[list], it.id)])),
      };
    }),
    rewrites: world.rewrites?.map(placed),
    widgets: world.widgets?.map(placed),
    portraits: world.portraits?.map(placed),
    pictures: world.pictures?.map(named),
    backgrounds: world.backgrounds?.map((it) => ({ ...named(it), default: false })),
    audio: world.audio && { tracks: world.audio.tracks.map(named) },
  };
}
