import { goto } from '$app/navigation';
import { loadAssets } from '$lib/library/worlds/files';
import { openWorld } from '$lib/library/worlds/bundled';
import { studioLink } from '$lib/components/links';
import { createNamedWorld } from './create-world';
import { Draft } from './draft/draft.svelte';

/** An update replaces a bundled world, so Studio goes to a copy of it instead. */
export async function openDraft(id: string): Promise<Draft | undefined> {
  const record = await openWorld(id);
  if (!record) throw new Error(`There is no world “${id}” on this device. Import its file first.`);
  const { world, source } = record;
  if (record.isBundled) {
    const assets = await loadAssets(record.id);
    const copy = await createNamedWorld(`${world.name} (remix)`, { world, source, assets });
    await goto(studioLink(copy), { replaceState: true });
    return undefined;
  }
  const draft = new Draft(world, source);
  await draft.unfinished.load();
  return draft;
}
