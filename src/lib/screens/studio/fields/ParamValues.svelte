<!-- Values for an action's parameters. -->
<script lang="ts">
  import { patched, dropIfEmpty } from '$lib/authoring/edit/fields';
  import { isTable, own, type JsonTable } from '$lib/base/json';
  import { findAction } from '$lib/engine/actions/find';
  import { variableName } from '$lib/engine/state/targets';
  import type { World } from '$lib/engine/world/types';
  import Columns from './Columns.svelte';
  import { paramField } from './terms';
  import ValueField from './ValueField.svelte';

  interface Props {
    world: World;
    action: string;
    value: JsonTable | undefined;
    onchange: (value: JsonTable | undefined) => void;
  }

  const { world, action, value = {}, onchange }: Props = $props();
  const declared = $derived(findAction(world, action)?.params);
</script>

{#if declared}
  <Columns least="8rem">
    {#each Object.entries(declared) as [id, param] (id)}
      <ValueField
        label={variableName(id, param)}
        placeholder={String(param.start ?? param.options?.join(', ') ?? '')}
        variable={paramField(world, param)}
        value={own(value, id)}
        onchange={(next) => onchange(dropIfEmpty(patched(value, { [id]: next })))}
      />
    {/each}
  </Columns>
{:else if Object.keys(value).length}
  <ValueField
    label="Parameters"
    accepts="table"
    {value}
    onchange={(next) => onchange(isTable(next) ? next : undefined)}
  />
{/if}
