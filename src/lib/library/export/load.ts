// Gathers from storage what an export needs.
import { own } from '$lib/base/json';
import type { AddOnUse } from '$lib/engine/world/types';
import { isPng } from '$lib/formats/containers/png';
import type { WorldToExport } from '$lib/formats/items/written';
import type { StoryFile } from '$lib/formats/story/story-file';
import { BUNDLED_RULES } from '$lib/session/rules/bundled';
import { packAddOns } from '../add-ons/pack';
import { listPersonas } from '../personas';
import { listRules } from '../rules/rules';
import { loadSummaries } from '../stories/summaries';
import { loadStory, type LoadedStory } from '../stories/stories';
import { loadAssets } from '../worlds/files';
import { namedIn, unusedFiles } from '../worlds/used-files';
import { openWorld } from '../worlds/bundled';
import { worldText } from '$lib/formats/yaml/world-text';

const CARD_SIDE = 900;

type Gathered = WorldToExport & {
  /** The stored files that it does not use, and that are left out. */
  unused: string[];
};

async function loadWithAssets(
  idOrSlug: string,
  alsoNamedIn?: unknown,
  uses?: AddOnUse[],
): Promise<Gathered> {
  const stored = await openWorld(idOrSlug);
  if (!stored) throw new Error('This world is no longer on this device.');
  const { id, world, source } = stored;
  const spare = await unusedFiles(id, world);
  const needed = namedIn(alsoNamedIn, spare);
  const unused = spare.filter((path) => !needed.includes(path));
  const files = Object.entries(await loadAssets(id)).filter(([path]) => !unused.includes(path));
  return {
    ...(await packAddOns(id, { world, assets: Object.fromEntries(files) }, uses)),
    source,
    unused,
  };
}

/** The stored YAML may be older than the world, so the changes since are written into it. */
export async function loadWorldToExport(id: string): Promise<Gathered> {
  const { source, ...rest } = await loadWithAssets(id);
  return { ...rest, source: source && worldText(rest.world, source) };
}

/** A cover of another kind, redrawn as a PNG. Undefined if it is one, or cannot be drawn. */
export async function coverAsPng({
  world,
  assets,
}: WorldToExport): Promise<Uint8Array | undefined> {
  const cover = own(assets, world.cover ?? '');
  if (!cover || isPng(cover)) return undefined;
  const type = /\.svg$/i.test(world.cover ?? '') ? 'image/svg+xml' : '';
  const src = URL.createObjectURL(new Blob([cover as BlobPart], { type }));
  try {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const scale = CARD_SIDE / Math.max(image.width, image.height);
    const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(src);
  }
}

export async function loadStoryToExport(
  id: string,
  unsaved?: LoadedStory,
): Promise<{ file: StoryFile } & Pick<Gathered, 'assets' | 'unused'>> {
  const loaded = unsaved ?? (await loadStory(id));
  if (!loaded) throw new Error('This story is no longer on this device.');
  const { story } = loaded;
  const prose = loaded.nodes.map(({ text }) => text);
  const { world, assets, unused } = await loadWithAssets(story.worldId, prose, story.addOns);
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
