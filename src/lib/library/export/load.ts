// Gathers from storage what an export needs.
import { unwatched, type OnProgress } from '$lib/base/progress';
import type { AddOnUse } from '$lib/engine/world/types';
import type { WorldToExport } from '$lib/formats/items/written';
import type { StoryFile } from '$lib/formats/items/story';
import { BUNDLED_RULES } from '$lib/session/rules/bundled';
import { packAddOns } from '../add-ons/pack';
import { listPersonas } from '../personas';
import { listRules } from '../rules/rules';
import { loadSummaries } from '../stories/summaries';
import { loadStory, type LoadedStory } from '../stories/stories';
import { filesToExport, namedIn, unusedFiles } from '../worlds/used-files';
import { openWorld } from '../worlds/bundled';
import { worldText } from '$lib/formats/yaml/world-text';

type Gathered = WorldToExport & {
  /** The stored files that it does not use, and that are left out. */
  unused: string[];
};

async function loadWithAssets(
  idOrSlug: string,
  onProgress: OnProgress,
  alsoNamedIn?: unknown,
  uses?: AddOnUse[],
): Promise<Gathered> {
  const stored = await openWorld(idOrSlug);
  if (!stored) throw new Error('This world is no longer on this device.');
  const { id, world, source } = stored;
  const spare = await unusedFiles(id, world);
  const needed = namedIn(alsoNamedIn, spare);
  const unused = spare.filter((path) => !needed.includes(path));
  const assets = await filesToExport(id, unused, onProgress);
  return { ...(await packAddOns(id, { world, assets }, uses)), source, unused };
}

/** The stored YAML may be older than the world, so the changes since are written into it. */
export async function loadWorldToExport(id: string, onProgress = unwatched): Promise<Gathered> {
  const { source, ...rest } = await loadWithAssets(id, onProgress);
  return { ...rest, source: source && worldText(rest.world, source) };
}

export async function loadStoryToExport(
  id: string,
  unsaved?: LoadedStory,
  onProgress = unwatched,
): Promise<{ file: StoryFile } & Pick<Gathered, 'assets' | 'unused'>> {
  const loaded = unsaved ?? (await loadStory(id));
  if (!loaded) throw new Error('This story is no longer on this device.');
  const { story } = loaded;
  const prose = loaded.nodes.map(({ text }) => text);
  const { world, assets, unused } = await loadWithAssets(
    story.worldId,
    onProgress,
    prose,
    story.addOns,
  );
  const stored = (await listPersonas()).find((each) => each.id === story.personaId);
  const { id: personaId, slug, ...persona } = stored ?? {};
  const rules = (await listRules(id)).filter(
    ({ uid, isOwn }) =>
      story.rules.includes(uid) && (isOwn || !BUNDLED_RULES.some((it) => it.id === uid)),
  );
  const file = {
    world,
    story,
    nodes: loaded.nodes.toSorted((a, b) => a.at - b.at),
    summaries: await loadSummaries(id),
    persona: stored && persona,
    rules: rules.map(({ pack, isOwn, ...rule }) => rule),
  };
  return { file, assets, unused };
}
