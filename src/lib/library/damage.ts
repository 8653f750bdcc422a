// Records that the disk or the browser has mangled. Each is kept as found, and the rest opens.
import type { Story } from '$lib/engine/story/story';
import { emptyTrace } from '$lib/engine/story/trace';
import { db } from '$lib/storage/database';
import type { NodeRecord, SetAsideRecord } from '$lib/storage/records';
import { advance } from './device';
import {
  areText,
  isSoundCard,
  isSoundNode,
  isSoundPatch,
  isSoundStory,
  isSoundWorld,
} from './soundness';
import { putRecord, transact } from './write';
import { bare } from './bare';

/** Takes a lost node's place, with whatever of it can still be read, so that later turns keep their path. */
function standIn(id: string, story: Story, sound: NodeRecord[], lost?: NodeRecord): NodeRecord {
  const children = sound.filter((node) => node.parent === id);
  const until = Math.min(story.updatedAt + 1, ...children.map(({ at }) => at));
  const earlier = sound.filter(({ at }) => at < until).sort((a, b) => b.at - a.at)[0];
  const parent =
    lost?.parent !== id && (lost?.parent === null || areText(lost?.parent))
      ? (lost?.parent ?? null)
      : (earlier?.id ?? null);
  const text = `A damaged part of “${story.name}” stood here. It is set aside in Settings, under Storage. Values that it changed may need correcting.`;
  return {
    storyId: story.id,
    standIn: true,
    id,
    parent,
    depth: (sound.find((node) => node.id === parent)?.depth ?? -1) + 1,
    at: until - 1,
    input:
      parent === null
        ? { kind: 'opening', opening: '' }
        : { kind: 'correction', source: 'player', writes: [] },
    text: lost && areText(lost.text) ? lost.text : '',
    patch: lost && isSoundPatch(lost.patch) ? lost.patch : [],
    trace: { ...emptyTrace(), notices: [{ text, style: 'warning' }] },
  };
}

/** A story's nodes with every damaged or missing one replaced by a stand-in that names the loss. */
export async function mendStory(story: Story, nodes: NodeRecord[]): Promise<NodeRecord[]> {
  const sound = nodes.filter(isSoundNode);
  const ids = new Set<string | null>([null, ...sound.map(({ id }) => id)]);
  const damaged = new Map(nodes.filter(({ id }) => !ids.has(id)).map((node) => [node.id, node]));
  const missing = [story.head, ...sound.map(({ parent }) => parent)].filter(
    (id): id is string => !ids.has(id) && areText(id),
  );
  const standIns = [...new Set([...damaged.keys(), ...missing])].map((id) =>
    standIn(id, story, sound, damaged.get(id)),
  );
  if (standIns.length) {
    const kept = [...damaged].map(([id, record]) => ({
      id: `nodes/${story.id}/${id}`,
      name: `A turn of “${story.name}”`,
      record,
    }));
    // On a full disk the story still opens, and is mended again next time.
    await transact(['nodes', 'setAside'], async () => {
      for (const record of kept) await putRecord('setAside', record);
      const { seq } = await advance();
      await db.nodes.bulkPut(standIns.map((node) => ({ ...node, seq })));
    }).catch(() => undefined);
  }
  return sound.concat(standIns);
}

/**
 * Sets aside the library's damaged records, rebuilds what it can of each, and returns their names.
 * What is rebuilt has no clock, so that any other copy of it stands in a merge.
 */
export function mendLibrary(): Promise<string[]> {
  return transact(['stories', 'worldCards', 'worlds', 'setAside'], async () => {
    const kept: SetAsideRecord[] = [];
    const updatedAt = Date.now();
    for (const record of await db.stories.filter((story) => !isSoundStory(story)).toArray()) {
      const name = areText(record.name) ? record.name : record.id;
      kept.push({ id: `stories/${record.id}`, name: `The details of the story “${name}”`, record });
      if (areText(record.worldId))
        await db.stories.put({ ...bare(record), name, preview: '', rules: [], turn: 0, updatedAt });
      else await db.stories.delete(record.id);
    }
    for (const record of await db.worldCards.filter((card) => !isSoundCard(card)).toArray()) {
      const stored = await db.worlds.get(record.id);
      const world = stored && isSoundWorld(stored) ? stored.world : undefined;
      const { id: slug = record.id, name = record.id } = world ?? {};
      kept.push({
        id: `worldCards/${record.id}`,
        name: `The library card of the world “${name}”`,
        record,
      });
      await db.worldCards.put({ id: record.id, slug, name, updatedAt });
    }
    for (const record of kept) await putRecord('setAside', record);
    return kept.map(({ name }) => name);
  });
}

/** What each record that is set aside was, in words. */
export async function listSetAside(): Promise<string[]> {
  return (await db.setAside.toArray()).map(({ name }) => name);
}
