import { goto } from '$app/navigation';
import { studioLink } from '$lib/components/links';
import { readDevice } from '$lib/library/device';
import { openWorld } from '$lib/library/worlds/bundled';
import { loadAssets } from '$lib/library/worlds/files';
import { createNamedWorld } from './create-world';
import { WorldDraft } from './draft/draft.svelte';

const MOST_KEPT = 3;

/** The latest drafts, by id, so that Undo and the playtest are there on coming back. */
const kept = new Map<string, WorldDraft>();

addEventListener('beforeunload', (event) => {
  const unsaved = [...kept.values()].filter((draft) => !draft.isSaved);
  for (const draft of unsaved) void draft.flush();
  if (unsaved.length) event.preventDefault();
});

function keep(draft: WorldDraft): void {
  kept.delete(draft.id);
  kept.set(draft.id, draft);
  for (const old of [...kept.values()].slice(0, -MOST_KEPT)) if (old.isSaved) kept.delete(old.id);
}

/** An update replaces a bundled world, so Studio goes to a copy of it instead. */
export async function openDraft(id: string): Promise<WorldDraft | undefined> {
  const { seq } = await readDevice();
  const stored = await openWorld(id);
  if (!stored) throw new Error(`There is no world “${id}” on this device. Import its file first.`);
  if (stored.isBundled) {
    const { world, source } = stored;
    const assets = await loadAssets(stored.id);
    const copy = await createNamedWorld(`${world.name} (remix)`, { world, source, assets });
    await goto(studioLink(copy), { replaceState: true });
    return undefined;
  }
  const known = kept.get(stored.id);
  const draft = known ?? new WorldDraft(stored.id, stored, seq);
  await draft.flush();
  await (known ? draft.refresh() : draft.unfinished.refresh());
  await draft.addOns.refresh();
  draft.asked = 0;
  keep(draft);
  return draft;
}
