<script lang="ts">
  import { patched, dropIfEmpty } from '$lib/authoring/edit/fields';
  import type { Portrait } from '$lib/engine/world/types';
  import Narration from '$lib/components/stage/Narration.svelte';
  import FilesField from '../fields/FilesField.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import AddByFile from './AddByFile.svelte';
  import ItemCards from './ItemCards.svelte';
  import NameAndFile from './NameAndFile.svelte';
  import Preview from './Preview.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  const { world } = $derived(draft);
  const items = $derived(world.portraits ?? []);

  function save(portraits: Portrait[], label: string): void {
    draft.apply(patched(world, { portraits: dropIfEmpty(portraits) }), label);
  }
</script>

<ItemCards
  {draft}
  kind="portrait"
  {items}
  advice="Give a character a face, and it heads each reply in which they speak."
  about={({ faces = {} }) => Object.keys(faces).join(', ')}
  onchange={save}
>
  {#snippet fields(item, set)}
    <Preview {world}>
      <Narration
        {world}
        worldId={draft.id}
        text="“You took your time.”"
        cues={{ speaker: item.id }}
      />
    </Preview>
    <NameAndFile {item} {set} />
    <FilesField
      label="Add a mood"
      placeholder="angry, glad"
      value={item.faces}
      onchange={(faces) => set({ faces })}
    />
  {/snippet}
</ItemCards>
<AddByFile noun="portrait" others={items} onadd={(item, label) => save([...items, item], label)} />
