import { format1Converter, worldIdOf } from '$lib/storage/format-1';
import { fromFormat1Nodes } from '$lib/storage/format-1-nodes';
import type { Contents, NodeRecord } from '$lib/storage/records';
import { withCardUpgraded } from '../upgrade-cards';
import { contentsFrom } from './contents';

/** A format 1 backup's contents, as the upgrade of that library would have left them. */
export function fromFormat1(old: Contents): Contents {
  const { convert } = format1Converter({
    ...old,
    worldIds: new Map(old.worlds.map(worldIdOf)),
    tags: new Map(old.worlds.map(({ id, world }) => [id, world?.tags])),
    versions: old.worldVersions.map(({ worldId, at }) => [worldId, at]),
    // Where no date says which is newer, what is on the device stands.
    count: 0,
  });
  const byStory = new Map<string, NodeRecord[]>();
  for (const node of old.nodes)
    if (!byStory.get(node.storyId)?.push(node)) byStory.set(node.storyId, [node]);
  const played = new Map(old.stories.map(({ id, updatedAt }) => [id, updatedAt]));
  const contents = contentsFrom((name) =>
    name === 'nodes'
      ? [...byStory].flatMap(([id, nodes]) => fromFormat1Nodes(nodes, played.get(id) ?? 0))
      : old[name].map((row) => convert(name, row)),
  );
  return { ...contents, worlds: contents.worlds.map(withCardUpgraded) };
}
