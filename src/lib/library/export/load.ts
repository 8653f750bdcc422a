// Gathers from storage what an export needs.
import { own } from '$lib/base/json';
import { isPng } from '$lib/formats/containers/png';
import type { WorldToExport } from '$lib/formats/items/written';
import type { StoryFile } from '$lib/formats/story/story-file';
import { db } from '$lib/storage/database';
import { loadStory, type LoadedStory } from '../stories/stories';
import { loadAssets } from '../worlds/worlds';
import { openWorld } from '../worlds/bundled';
import { worldText } from '$lib/screens/studio/draft/world-text';

const CARD_SIDE = 900;

async function loadWithAssets(id: string): Promise<WorldToExport> {
  const record = await openWorld(id);
  if (!record) throw new Error('This world is no longer on this device.');
  return { ...record, assets: await loadAssets(id) };
}

/** The stored YAML may be older than the world, so the changes since are written into it. */
export async function loadWorldToExport(id: string): Promise<WorldToExport> {
  const { world, source, assets } = await loadWithAssets(id);
  return { world, assets, source: source && worldText(world, source) };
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
): Promise<[StoryFile, WorldToExport['assets']]> {
  const loaded = unsaved ?? (await loadStory(id));
  if (!loaded) throw new Error('This story is no longer on this device.');
  const { story } = loaded;
  const { world, assets } = await loadWithAssets(story.worldId);
  const { id: personaId, ...persona } = (await db.personas.get(story.personaId ?? '')) ?? {};
  const rules = (await db.rules.bulkGet(story.rules)).filter((rule) => rule !== undefined);
  const file = {
    world,
    story,
    nodes: loaded.nodes.toSorted((a, b) => a.at - b.at),
    summaries: await db.summaries.where({ storyId: id }).toArray(),
    persona: personaId === undefined ? undefined : persona,
    rules: rules.map(({ pack, ...rule }) => rule),
  };
  return [file, assets];
}
