<script lang="ts">
  import { unlessEmpty } from '$lib/authoring/edit/fields';
  import { itemName, itemsOf } from '$lib/authoring/edit/items';
  import { without } from '$lib/base/json';
  import { findTarget } from '$lib/engine/state/targets';
  import type { Opening } from '$lib/engine/world/types';
  import IconButton from '$lib/ui/IconButton.svelte';
  import X from '@lucide/svelte/icons/x';
  import AddMenu from '../fields/AddMenu.svelte';
  import ValueField from '../fields/ValueField.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import { namesById, type FormProps } from '../fields/form';
  import { startingValue } from '$lib/engine/state/fit';

  const { draft, item, change }: FormProps<Opening> = $props();
  const set = $derived(item.set ?? {});
  const unset = $derived(
    itemsOf(draft.world, 'variable').filter(
      ({ id, formula }) => !formula && !Object.hasOwn(set, id),
    ),
  );

  function add(id: string): void {
    const variable = draft.world.variables[id];
    if (variable) change({ set: { ...set, [id]: startingValue(variable) } });
  }
</script>

<WordsField
  label="Text"
  hint={'The first thing that the player reads. {{user}} stands for their name.'}
  rows={8}
  value={item.text}
  onchange={(text = '') => change({ text })}
/>
<h3>Starting values</h3>
<p class="muted small">
  Each variable starts as its own form says, unless this opening sets it otherwise.
</p>
{#each Object.entries(set) as [written, value] (written)}
  {const target = $derived(findTarget(draft.world, written))}
  {const variable = $derived(target?.path.length ? undefined : target?.variable)}
  {const label = $derived(variable ? itemName({ id: written, name: variable.name }) : written)}
  <div class="row">
    <div class="grow">
      <ValueField
        {label}
        {variable}
        {value}
        onchange={(next = startingValue({ type: variable?.type ?? 'string' })) =>
          change({ set: { ...set, [written]: next } })}
      />
    </div>
    <IconButton
      icon={X}
      label="Remove {label}"
      onclick={() => change({ set: unlessEmpty(without(set, written)) })}
    />
  </div>
{/each}
{#if unset.length}<AddMenu label="Set a value" options={namesById(unset)} onadd={add} />{/if}

<style>
  .row {
    align-items: end;
  }
</style>
