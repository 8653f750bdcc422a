import { mediaOf } from '$lib/formats/items/media';
import type { World } from '$lib/engine/world/types';
import { isWorld, type Imported, type MediaFiles } from '$lib/formats/items/imported';
import type { ReportLine } from '$lib/formats/common/report';
import { counted } from '$lib/ui/format';

const named = (what: string, items: { id: string; name?: string }[] = []): ReportLine[] =>
  items.length ? [{ what, names: items.map(({ id, name = id }) => name) }] : [];

function keptOfWorld(world: World, assets: MediaFiles): ReportLine[] {
  const variables = Object.entries(world.variables).map(([id, { name }]) => ({ id, name }));
  const files = (paths: object = {}): { id: string }[] => Object.keys(paths).map((id) => ({ id }));
  const { length: openings } = world.openings;
  return [
    ...(openings ? [{ what: counted(openings, 'opening'), names: [] }] : []),
    ...named('Entries', world.entries),
    ...named('Variables', variables),
    ...named('Behaviors', world.behaviors),
    ...named('Actions', world.actions),
    ...named('Rewrites', world.rewrites),
    ...named('Cast', world.cast),
    ...named('Widgets', world.widgets),
    ...named('Tracks', world.audio?.tracks),
    ...named('Media', files(assets)),
    ...named('Its own interface', files(world.ui?.files)),
  ];
}

/** Nothing is listed for a rule or a character, which are kept whole. */
export function whatWasKept(item: Imported): ReportLine[] {
  if (isWorld(item)) return keptOfWorld(item.world, mediaOf(item));
  if (item.kind === 'choices') {
    return item.rules.length ? [{ what: 'Active rules', names: item.rules }] : [];
  }
  if (item.kind === 'story') {
    const what = `${counted(item.file.story.turn, 'turn')}, with every branch and its world`;
    return [{ what, names: [] }];
  }
  if (item.kind !== 'chat') return [];
  const { messages } = item.chat;
  const others = messages.reduce((sum, { swipes }) => sum + swipes.length - 1, 0);
  const branches = others
    ? `, and ${counted(others, 'swipe as a branch', 'swipes as branches')}`
    : '';
  return [{ what: counted(messages.length, 'message') + branches, names: [] }];
}
