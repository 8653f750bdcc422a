<script lang="ts">
  import { patched } from '$lib/authoring/edit/fields';
  import type { Change, World } from '$lib/engine/world/types';
  import ExpressionField from '../fields/ExpressionField.svelte';
  import Fold from '../fields/Fold.svelte';
  import ValueField from '../fields/ValueField.svelte';
  import VariablePicker from '../fields/VariablePicker.svelte';
  import { COUNT } from '../fields/form';
  import SpecFields from '../fields/SpecFields.svelte';

  const {
    world,
    item,
    change,
  }: { world: World; item: Change; change: (changes: Partial<Change>) => void } = $props();
  const { avoid, weights } = $derived(item);
</script>

{#if item.pickFrom === undefined}
  <ValueField
    label="Choices"
    placeholder="rain, fog, sun"
    accepts="list"
    value={item.pick?.length ? item.pick : undefined}
    onchange={(pick) => change({ pick: Array.isArray(pick) ? pick : [] })}
  />
{:else}
  <ExpressionField
    label="List"
    {world}
    value={item.pickFrom}
    onchange={(pickFrom = '') => change({ pickFrom })}
  />
{/if}
<Fold title="Odds and repeats" count={[avoid, weights].filter(Boolean).length}>
  <ValueField
    label="Each choice’s share"
    placeholder="3, 1, 1"
    accepts="amounts"
    value={weights}
    onchange={(next) => change({ weights: next as number[] | undefined })}
  />
  <VariablePicker
    label="Avoid repeats, remembering picks in"
    none="Allow repeats"
    types={['json']}
    {world}
    value={avoid?.history}
    onchange={(history) => change({ avoid: history ? { last: 1, ...avoid, history } : undefined })}
  />
  {#if avoid}
    <SpecFields
      item={avoid}
      specs={{
        last: { ...COUNT, required: true, label: 'Latest picks to avoid' },
        orSkip: { is: 'flag', label: 'With none left, do nothing' },
      }}
      change={(changes) => change({ avoid: patched(avoid, changes) })}
    />
  {/if}
</Fold>
