<script lang="ts">
  import { patched, dropIfEmpty } from '$lib/authoring/edit/fields';
  import type { Background } from '$lib/engine/world/types';
  import Backdrop from '$lib/components/stage/Backdrop.svelte';
  import Columns from '../fields/Columns.svelte';
  import ConditionField from '../fields/ConditionField.svelte';
  import FlagField from '../fields/FlagField.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import AddByFile from './AddByFile.svelte';
  import ItemCards from './ItemCards.svelte';
  import NameAndFile from './NameAndFile.svelte';
  import Preview from './Preview.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  const { world } = $derived(draft);
  const items = $derived(world.backgrounds ?? []);

  function save(backgrounds: Background[], label: string): void {
    draft.apply(patched(world, { backgrounds: dropIfEmpty(backgrounds) }), label);
  }
</script>

<ItemCards
  {draft}
  kind="background"
  {items}
  advice="A background fills the screen behind the story, and can follow the place or the hour."
  about={(item) => item.if ?? (item.default ? 'Usual' : item.note)}
  onchange={save}
>
  {#snippet fields(item, set)}
    <Preview {world}>
      <Backdrop worldId={draft.id} background={item} />
      <div style:height="8rem"></div>
    </Preview>
    <NameAndFile {item} {set} />
    <FlagField
      label="Show it when no other applies"
      value={item.default}
      onchange={(on) => set({ default: on })}
    />
    <ConditionField
      label="Show it while"
      {world}
      value={item.if}
      onchange={(next) => set({ if: next })}
    />
    <WordsField
      label="When the model should show it"
      hint="Left blank, the model is not told of it. Its cue is [bg: {item.id}]."
      value={item.note}
      onchange={(note) => set({ note })}
    />
    <Columns>
      <NumberField
        label="Dimming, 0 to 1"
        placeholder="0.3"
        min={0}
        max={1}
        value={item.dim}
        onchange={(dim) => set({ dim })}
      />
      <NumberField
        label="Blur, in pixels"
        placeholder="0"
        min={0}
        max={40}
        value={item.blur}
        onchange={(blur) => set({ blur })}
      />
    </Columns>
  {/snippet}
</ItemCards>
<AddByFile
  noun="background"
  others={items}
  onadd={(item, label) => save([...items, items.length ? item : { ...item, default: true }], label)}
/>
