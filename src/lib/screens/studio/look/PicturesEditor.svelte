<script lang="ts">
  import { patched, dropIfEmpty } from '$lib/authoring/edit/fields';
  import type { Picture } from '$lib/engine/world/types';
  import Narration from '$lib/components/stage/Narration.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import AddByFile from './AddByFile.svelte';
  import ItemCards from './ItemCards.svelte';
  import NameAndFile from './NameAndFile.svelte';
  import Preview from './Preview.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  const { world } = $derived(draft);
  const items = $derived(world.pictures ?? []);

  function save(pictures: Picture[], label: string): void {
    draft.apply(patched(world, { pictures: dropIfEmpty(pictures) }), label);
  }
</script>

<ItemCards
  {draft}
  kind="picture"
  {items}
  advice="A scene picture appears in the story when the model or a behavior calls for it."
  about={({ note }) => note}
  onchange={save}
>
  {#snippet fields(item, set)}
    <Preview {world}>
      <Narration {world} worldId={draft.id} text="" cues={{ pictures: [item.id] }} />
    </Preview>
    <NameAndFile {item} {set} />
    <WordsField label="Caption" value={item.caption} onchange={(caption) => set({ caption })} />
    <WordsField
      label="When the model should show it"
      hint="Left blank, the model is not told of it. Its cue is [image: {item.id}]."
      value={item.note}
      onchange={(note) => set({ note })}
    />
  {/snippet}
</ItemCards>
<AddByFile noun="picture" others={items} onadd={(item, label) => save([...items, item], label)} />
