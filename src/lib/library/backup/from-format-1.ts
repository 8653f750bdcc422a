import { format1Converter, worldIdOf, type Format1Survey } from '$lib/storage/format-1';
import { fromFormat1Nodes } from '$lib/storage/format-1-nodes';
import type { NodeRecord, Records, TableName, WorldRecord } from '$lib/storage/records';
import { withCardUpgraded } from '../upgrade-cards';
import { outlineOf } from './parts';
import type { Backup } from './read-backup';

async function surveyOf(old: Backup): Promise<Format1Survey> {
  const survey: Format1Survey = {
    ...(await outlineOf(old)),
    ...{ worldIds: new Map(), tags: new Map(), versions: [] },
    // Where no date says which is newer, what is on the device stands.
    count: 0,
  };
  for await (const rows of old.rows('worlds'))
    for (const row of rows) {
      survey.worldIds.set(...worldIdOf(row));
      survey.tags.set(row.id, row.world?.tags);
    }
  for await (const rows of old.rows('worldVersions'))
    for (const { worldId, at } of rows) survey.versions.push([worldId, at]);
  return survey;
}

/** A depth is counted over a whole story. Nodes were written story by story. */
async function* byStory(old: Backup): AsyncGenerator<[storyId: string, nodes: NodeRecord[]]> {
  let story: [string, NodeRecord[]] | undefined;
  for await (const rows of old.rows('nodes'))
    for (const node of rows) {
      if (story && story[0] !== node.storyId) yield story;
      if (story?.[0] !== node.storyId) story = [node.storyId, []];
      story?.[1].push(node);
    }
  if (story) yield story;
}

/** A format 1 backup, as the upgrade of that library would have left it. */
export async function fromFormat1(old: Backup): Promise<Backup> {
  const survey = await surveyOf(old);
  const { convert } = format1Converter(survey);
  const played = new Map(survey.stories.map(({ id, updatedAt }) => [id, updatedAt]));
  async function* rows(name: TableName): AsyncGenerator<object[]> {
    if (name === 'nodes') {
      for await (const [id, nodes] of byStory(old))
        yield fromFormat1Nodes(nodes, played.get(id) ?? 0);
      return;
    }
    for await (const batch of old.rows(name)) {
      const converted = batch.map((row: Records[TableName]) => convert(name, row));
      yield name === 'worlds' ? (converted as WorldRecord[]).map(withCardUpgraded) : converted;
    }
  }
  return { ...old, rows: rows as Backup['rows'] };
}
