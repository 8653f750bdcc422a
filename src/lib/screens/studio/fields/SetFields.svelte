<!-- Values by variable, such as those that an opening sets. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { dropIfEmpty } from '$lib/authoring/edit/fields';
  import { without, type JsonTable } from '$lib/base/json';
  import { fieldAt } from '$lib/engine/state/fields';
  import { startingValue } from '$lib/engine/state/fit';
  import { findTarget } from '$lib/engine/state/targets';
  import type { World } from '$lib/engine/world/types';
  import IconButton from '$lib/ui/IconButton.svelte';
  import AddMenu from './AddMenu.svelte';
  import { worldTerms } from './terms';
  import ValueField from './ValueField.svelte';

  interface Props {
    world: World;
    value: JsonTable | undefined;
    onchange: (value: JsonTable | undefined) => void;
  }

  const { world, value: set = {}, onchange }: Props = $props();
  const terms = $derived(new Map(worldTerms(world).map((term) => [term.target ?? '', term])));
  const unset = $derived(
    [...terms].filter(([path, { field }]) => !field.formula && !Object.hasOwn(set, path)),
  );

  function add(path: string): void {
    const field = terms.get(path)?.field;
    if (field) onchange({ ...set, [path]: startingValue(field) });
  }
</script>

{#each Object.entries(set) as [written, value] (written)}
  {const target = $derived(findTarget(world, written))}
  {const variable = $derived(target && fieldAt(world, target.id, target.path))}
  {const label = $derived(terms.get(written)?.label ?? written)}
  <div class="row">
    <div class="grow">
      <ValueField
        {label}
        {variable}
        {value}
        onchange={(next = startingValue({ type: variable?.type ?? 'string' })) =>
          onchange({ ...set, [written]: next })}
      />
    </div>
    <IconButton
      icon={X}
      label="Remove {label}"
      onclick={() => onchange(dropIfEmpty(without(set, written)))}
    />
  </div>
{/each}
{#if unset.length}
  <AddMenu
    label="Set a value"
    options={Object.fromEntries(unset.map(([path, { label }]) => [path, label]))}
    onadd={add}
  />
{/if}

<style>
  .row {
    align-items: end;
  }
</style>
